# Wordings that look like one frame and are another. Model-written.
version: "3.1"
nlu:
- intent: ask+locate
  examples: |
    - what's [Ana Ruiz](person)'s room number
    - what is the office number of [Ana Ruiz](person)
    - what room number is the [library](place)
    - what's her office number
    - which door number has [Ana Ruiz](person)
    - what number is his room
    - what is the number of the room where [Ana](person) sits
    - what's the room number of dr [Ruiz](person)
    - where does he work
    - where is she sitting
    - where do they sit
    - [lockers](place) where are they
    - the [ticket machines](place), where would those be
    - [gift shop](place) where is it
    - [Ana Ruiz](person), where is she
- intent: request+locate
  examples: |
    - give me the room number of [Ana Ruiz](person)
    - I just need the office number for [Ana Ruiz](person)
    - tell me his room number
    - could I have a room number for the [director](role)
    - I'd like to go to the [gym](place) next
    - we would like to go to room [214](code)
    - I'd love to go to the [garden](place)
    - I would like to go up to [Ana Ruiz](person)
- intent: fragment+locate
  examples: |
    - [Ana Ruiz](person) room number
    - office number of [Ana Ruiz](person)
    - and the room number
    - room no for [Ana](person)
    - here for [Ana Ruiz](person)
- intent: state+locate
  examples: |
    - we're here for [Ana Ruiz](person)
    - I came for [Ana Ruiz](person)
    - I am here for dr [Ruiz](person)
    - I'm with [Ana Ruiz](person) at eleven
    - I'm after [Ana Ruiz](person)
    - I'm seeing [Ana Ruiz](person)
    - I'm due to see [Ana Ruiz](person) and later on [Bo Li](person) so where do I find each of them
    - first I visit [Ana Ruiz](person) and afterwards [Bo Li](person) which rooms are those
    - one letter is for [Ana Ruiz](person) and the other is for [Bo Li](person)
    - my ten o'clock is with [Ana Ruiz](person) and my eleven is with [Bo Li](person) where are they
- intent: ask+locate+phone
  examples: |
    - what are the room number and the phone number of [Ana Ruiz](person)
    - what's her office number and her extension
- intent: fragment+phone
  examples: |
    - and their numbers
    - their extensions please
    - phone numbers for them too
    - both their phones
    - the numbers of those two
- intent: ask+phone
  examples: |
    - what are their telephone numbers
    - how do I ring them both
- intent: fragment+email
  examples: |
    - their emails too
    - and their email addresses
    - emails for both of those
    - mail addresses of the two of them
- intent: request+phone+email
  examples: |
    - can I have their contact details as well
    - give me their numbers and emails
- intent: ask+describe
  examples: |
    - who is it that leads [marketing](department)
    - who's the person that runs [sales](department) here
    - who looks after [payroll](department) these days
    - who is it who manages the [shop](place)
- intent: reject+deny+locate
  examples: |
    - no need to walk me to the [cafe](place) only say where it is
    - I don't want taking to [Ana Ruiz](person) I just want to know the room
    - please don't lead me to the [gym](place) just tell me which floor
    - don't go to room [214](code) I only asked where it is
    - stay put and tell me where the [shop](place) is
- intent: request+step_free+directions
  examples: |
    - give me a route with no stairs
    - tell me how to go there avoiding the stairs
    - I need the way that doesn't use any stairs
    - same again but by the lift
- intent: check+step_free+directions
  examples: |
    - can I get there without taking the stairs
    - is there a route that skips the stairs
- intent: aside+off_topic
  examples: |
    - what's 3.12 plus 4
    - what is 214 divided by two
    - how much is 1.05 in dollars
    - what's 12 times 305
    - multiply 2.20 by six
    - it costs 3.15
    - my train leaves at 4.12
    - what is the square root of 144
    - is 101 a prime number
    - 2.18 minus one is what
    - what's fifteen percent of 220
    - convert 1.12 metres to feet
    - pick a number between one and ten
    - what number comes after nine
    - what was the winning number
    - he's number one in the charts
    - how long do I boil green beans
    - how do you bake white bread
    - is wild rice good for you
    - what goes well with black coffee
- intent: check+phone
  examples: |
    - could I phone them rather than walk there
    - can I just give them a ring
    - is it possible to call them first
    - can I ring him instead of going up
    - do they have a number I could ring instead
    - could I call her instead
- intent: check+email
  examples: |
    - could I just email them instead
    - can I write to him instead
    - may I send them a mail rather than wait
- intent: request+phone+language
  examples: |
    - my english is not good telephone of [Ana](person) please
    - phone number of the [translator](role) my father speaks only Polish
- intent: ask+building
  examples: |
    - is this the right place what's it called
    - have I come to the correct building and what is its name
- intent: ask+banter
  examples: |
    - what's your lucky number
    - which number do you like best
    - what is your favourite room
    - what's your favourite colour
    - who is your favourite person here
- intent: check+step_free+need
  examples: |
    - my dad tires quickly do you lend out wheelchairs
    - is there somewhere to get a wheelchair for my wife
    - grandma needs a wheelchair can we hire one
    - do you have a spare wheelchair we could use
    - could I get hold of a mobility scooter
- intent: fragment+locate+phone
  examples: |
    - offices and extensions of [Ana](person) and [Bo Li](person)
    - rooms and numbers please for [Ana Ruiz](person) and dr [Li](person)
    - their rooms and their phones
- intent: fragment+locate+email
  examples: |
    - rooms and emails of [Ana Ruiz](person) and [Bo](person)
    - their offices and mail addresses
- intent: accept+affirm+guide
  examples: |
    - alright show me then
    - yes show me
    - sure go ahead and show me
- intent: ask+fact
  examples: |
    - which day is the evening recital
    - what day's the craft market
    - what time's the next talk
    - when's the free tour
    - I came by car so where should I be parking
- intent: state+step_free
  examples: |
    - I am a wheelchair user you see
    - my friend here is in a wheelchair
    - we have a wheelchair with us
    - I get around by wheelchair
    - just so you know I'm using a wheelchair
    - she's in a wheelchair though
    - I've got a pram
    - we have a buggy
    - I have a pushchair with me
    - I have a stroller
    - I have crutches
    - I have a walking frame
- intent: request+stop
  examples: |
    - slow down please
    - you're going too fast
    - one second my lace has come undone
    - just a moment I need to catch my breath
    - one minute I've dropped something
    - give me a second
    - I can't keep up
- intent: state+stop
  examples: |
    - I changed my mind
    - actually I've had a change of heart
    - sorry I have changed my mind about going
    - on second thoughts I won't go
    - I don't want to go any more
    - we've changed our minds
- intent: reject+deny
  examples: |
    - yes but later
    - sure but not just now
    - yes in a little while
    - okay once my husband gets here
    - yeah after I've made a call
    - ok I'll go by myself
    - alright I can walk there on my own
    - okay I'll make my own way
- intent: social+acknowledge
  examples: |
    - yes I know that
    - yeah I know where that is
    - yes I thought so
    - yeah I knew that
    - oh yes I remember
- intent: state+emergency
  examples: |
    - my son has gone missing
    - I've lost my child
    - I can't find my little boy anywhere
    - our daughter is missing
    - a child has disappeared
    - my toddler has run off and I can't see her
- intent: ask+occupants+unnamed
  examples: |
    - who works in this building
    - who is there in here
- intent: ask+occupants
  examples: |
    - who's in there
    - who is there
    - who sits there
    - and who works there
- intent: request+help
  examples: |
    - I do hope you can help me
    - hopefully you can help
