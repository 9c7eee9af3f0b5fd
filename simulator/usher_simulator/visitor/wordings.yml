# What simulated visitors say, as a recogniser would write it. Model-written.
# None of it may be in data/nlu, or the simulator would only measure the classifier's memory.
#
# {name} is any subject, {person} and {place} one of that kind. A request with none of them is about the last subject:
# a person if it has {he}, {him} or {his}, a place if it has {it}, and otherwise either.

requests:
  locate:
    ask:
    - where exactly would i find {name}
    - whereabouts in here is {name}
    - which part of the building is {name} in
    - where have they put {name}
    - which door is {person} behind
    - what room number has {person} got
    - where does {person} hang out these days
    - which level is {place} up on
    - where do you keep {place}
    - and where would {he} be sitting
    - which office has {he} got
    - whereabouts would i find {him}
    - whereabouts in here is {it}
    - where exactly would i find {it}
    check:
    - do you happen to know where {name} would be
    - any idea where i'd find {name}
    - is {place} somewhere in this building
    - has {person} got an office in this building
    - do you happen to know where {he} sits
    - any idea where i'd find {it}
    request:
    - tell me where i would find {name}
    - i need to know where {name} is located
    - could you look up the room for {person}
    - help me track down {name}
    - i'd like to know {his} room number
    - tell me where i would find {him}
    - tell me whereabouts {it} is
    state:
    - i'm on the lookout for {name}
    - i can't seem to find {name} anywhere
    - i've come in to meet {person}
    - "{person} is expecting me at eleven"
    - i was told to go and find {name}
    - i'm meant to be at {place} in a minute
    - i also need to find {his} office
    fragment:
    - "{name} where would that be"
    - the location of {name}
    - office number for {person}
    - "{his} office number as well"
  phone:
    ask:
    - what number would i ring for {name}
    - what's the telephone number you have for {name}
    - which number gets me {name}
    - how would i get {name} on the phone
    - what is {person}'s direct line
    - what number would i ring {him} on
    - what's {his} telephone number then
    - what number would i ring for {it}
    check:
    - have you got a telephone number for {name}
    - is there a number i could ring {name} on
    - would you know {person}'s extension
    - have you got a telephone number for {him}
    - is there a number i could ring
    request:
    - let me have the phone number of {name}
    - read me out {person}'s phone number
    - could you look up the telephone number for {name}
    - i'd like a number to ring {name} on
    - let me have {his} phone number
    - could you look up the telephone number too
    state:
    - i have to phone {name} this afternoon
    - i've lost the phone number for {name}
    - i have to phone {him} this afternoon
    fragment:
    - telephone number for {name}
    - "{person}'s work phone"
    - "{his} telephone as well"
    - the phone number for {it} too
  email:
    ask:
    - what email address do you have for {name}
    - which address do i use to email {name}
    - how would i get an email to {name}
    - what is {person}'s work email
    - what email address does {he} use
    - what's {his} work email then
    - what email address do you have for {it}
    check:
    - have you got an email listed for {name}
    - would you know {person}'s email address
    - is there an address where i could email {name}
    - have you got an email listed for {him}
    - is there an email listed as well
    request:
    - let me have the email address of {name}
    - read me out {person}'s email
    - could you look up the email for {name}
    - let me have {his} email address
    - could you look up the email too
    state:
    - i have to send an email over to {name}
    - i've lost the email address for {name}
    - i have to send {him} an email afterwards
    fragment:
    - work email for {name}
    - "{person}'s email address if you have it"
    - "{his} email address as well"
    - the email address for {it} too
  directions:
    ask:
    - what's the best way of getting to {place}
    - how would i get from here to {name}
    - which way do i head for {name}
    - how do i walk to {person}'s office
    - what's the best way of getting there
    - which way do i head from here
    - how would i get to {his} office
    check:
    - do you happen to know the way to {name}
    - is there a quick route to {place}
    - do you happen to know the way there
    request:
    - talk me through the route to {name}
    - i could do with directions to {name}
    - explain how i get over to {place}
    - talk me through the route there
    - i could do with directions to get there
    state:
    - i have no idea how to get to {name}
    - i have no idea how to get there
    fragment:
    - the route from here to {name}
    - walking directions to {place}
    - and the route from here
  guide:
    check:
    - are you able to walk me to {name}
    - would you mind leading me to {name}
    - are you able to walk me there
    request:
    - take me along to {name}
    - walk me over to {person}'s office
    - lead me over to {place}
    - could you bring me up to {name}
    - i'd like you to take me over to {name}
    - guide me across to {place}
    - take me along there
    - walk me across to {him}
    - i'd like you to lead me there
    - could you bring me to {it}
  describe:
    ask:
    - what does {person} do around here
    - what sort of job has {person} got
    - who exactly is {person} then
    - what sort of job has {he} got
    - what does {he} do around here
    check:
    - do you happen to know what {person} does
    - do you happen to know what {he} does
    request:
    - tell me what {person} works as
    - remind me what {his} job is
    fragment:
    - "{person}'s job title here"
  occupants:
    ask:
    - who has a desk inside {place}
    - which people are based in {place}
    - who would i find working in {place}
    - which people are based in {it}
    - who has a desk in there
    request:
    - tell me who works out of {place}
    - tell me who works out of there
  email+phone:
    ask:
    - what contact details do you hold for {name}
    - what are the phone number and the email for {name}
    - what contact details do you hold for {him}
    request:
    - let me have both the number and the email of {name}
    - i could do with {person}'s contact details
    - let me have both {his} number and {his} email
    fragment:
    - telephone and email for {name}
  locate+phone:
    ask:
    - what are the room and the telephone number of {person}
    request:
    - let me have {person}'s office and phone number
    - let me have {his} office and phone number
  email+locate:
    request:
    - could you look up the room and the email of {person}
    - could you look up {his} room and {his} email

moves:
  same_again:
  - and how about for {name}
  - same question for {name}
  - now the same for {name}
  - ok and what about {name} then
  - and for {name} as well
  name:
  - "{name}"
  - "{name}"
  - i said {name} just now
  - it's {name} i'm after
  - the one i want is {name}
  correction:
  - no no i was asking about {name}
  - that's not who i asked for i said {person}
  - wrong one i wanted {name}
  - no you misheard it's {name}
  neither:
  - none of those i said {name}
  - no neither it's {name}
  by_position:
  - that {ordinal} one you named
  - i'd say the {ordinal} one
  - must be the {ordinal} one
  by_department:
  - the one who's with {department}
  - the one over in {department}
  - it'll be the one from {department}
  by_role:
  - the one who works as {role}
  with_department:
  - "{name} over in {department}"
  - "{name} who is with {department}"
  spelling:
  - "{letters}"
  - "{letters}"
  - sure it goes {letters}
  - the spelling would be {letters}
  confirm:
  - yes that's who i mean
  - yeah you got it
  - yep the very same
  - yes correct
  - oh yes
  - yes quite
  - that's right yeah
  - yeah yeah
  - yes i did
  refuse:
  - no that isn't it
  - nope wrong one
  - no i didn't
  - no nope
  - no that's not what i said
  - no not that
  accept:
  - yes that would help
  - yeah go for it then
  - yes if you don't mind
  - ok yes lead on
  - yes please do that
  - aye please
  - sure that'd be kind
  stop:
  - stop we're heading the wrong way
  - no stop right there
  - wait that's not where i'm going
  greet:
  - hello there robot
  - hi good day to you
  - morning to you
  - oh hello hi
  - hey good afternoon
  deny:
  - no i'll manage thanks
  - no need i can get there
  - not just yet thanks
  - nah i'm all right
  thank:
  - lovely thanks for that
  - that's a help thank you
  - cheers for that
  - great many thanks
  acknowledge:
  - right i've got that
  - ah ok i see
  - ok noted
  repeat:
  - sorry i missed that say it once more
  - could i hear that one more time
  - sorry what did you just tell me
  help:
  - what sort of things can i ask you
  - what kind of help do you give
  identity:
  - so what are you supposed to be
  - and who might you be
  wellbeing:
  - how's your day been so far
  - are you keeping well
  banter:
  - you're a clever little thing
  - well aren't you polite
  off_topic:
  - hang your coat up first sweetheart
  - did you lock the car when we left
  - who won the match on saturday
  - i told him it would rain
  goodbye:
  - that's me done bye now
  - ok cheerio then
  - thanks that was all i needed
  - right i'm off goodbye
  - bye for now robot

# Said around and inside the wordings above.
padding:
  greeting: [hello, hi, hi there, good morning, good afternoon]
  thanks: [thanks, thank you, great thanks]
  opening: [um, so, uh, well, okay so, sorry, excuse me]
  hesitation: [uh, um, er, like]
  closing: [please, if you can, at all]
  joint: [and, and also, oh and]
  repair: [sorry i mean, no wait, or rather]

# Those that the site turns out to have are left out.
strangers:
  given: [Beatrix, Cormac, Delphine, Evander, Farida, Gideon, Harriet, Ignatius, Jolene, Kwabena, Leopold, Marguerite,
    Nikhil, Odette, Percy, Rosalind, Stellan, Thaddeus, Ursula, Winston, Paul, Susan, Kevin, Helen]
  family: [Ashworth, Blenkinsop, Carmichael, Drummond, Eastwood, Fairbanks, Gallagher, Hargreaves, Ibbotson, Jankowski,
    Kettering, Lombardi, Montague, Nakagawa, Oyelaran, Pemberton, Quigley, Rutherford, Stavros, Thackeray, Underhill,
    Villanueva, Wainwright, Yardley, Miller, Wilson, Evans, Reed]
  places: [swimming pool, bowling alley, planetarium, ballroom, greenhouse, squash court, barber shop, aquarium,
    Faraday Room, Kingfisher Suite, Hamilton Wing]
