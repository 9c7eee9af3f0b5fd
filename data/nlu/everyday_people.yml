# Everyday requests for the room, phone or e-mail of a person, role or desk; model-written.
version: "3.1"
nlu:
- intent: ask+locate
  examples: |
    - where does [Ana](person) sit these days
    - whereabouts is mr [Cole](person) based
    - which office is [Raj](person) in
    - what floor is dr [Kim](person) on
    - where would i find the [manager](role)
    - um where's [Tom](person)'s desk
    - where is sitting mrs [Ito](person)
    - in which room i find [Omar](person)
    - what's [Lena](person)'s room number
    - which door is hers
    - where's he located
    - so where do i go for [Ben](person)
    - what suite is ms [Diaz](person) in
    - where does the [caretaker](role) hang out
    - where are [Ana](person) and [Ben](person)
    - which rooms are [Cat](person) and dr [Moss](person) in
    - where's [Carl](person) from [accounts](department)
    - what part of the building is she in
- intent: ask+greet+locate
  examples: |
    - hi where's [Mia](person) working
    - excuse me which room has professor [Wu](person)
    - morning what floor for [Sam Hill](person)
    - hello where i can meet the [director](role)
    - hey there where's [Joe](person)'s cubicle
    - good afternoon where might i find mrs [Shah](person)
- intent: check+locate
  examples: |
    - is [Eva](person) on [this floor](floor)
    - do you know where [Max](person) sits
    - does she have an office here
    - any idea which room he's in
- intent: request+locate
  examples: |
    - i need to find [Noor](person)
    - point out [Ian](person)'s office for me
    - could you look up where the [nurse](role) is
    - just tell me her room
    - i want see mister [Park](person)
    - i'd like to see the [registrar](role) please
- intent: state+locate
  examples: |
    - i've come to see [Amy](person)
    - i've got a ten o'clock with [Dan](person)
    - i'm meant to be meeting dr [Roy](person)
    - i am search for mrs [Lund](person)
    - i'm trying to track down [Zoe](person)
    - [Leo](person) is expecting me
- intent: state+greet+locate
  examples: |
    - hiya i'm here for [Kate Fox](person)
    - good morning i have appointment by dr [Sato](person)
    - hello i'm visiting [Paul](person) in [finance](department)
    - hi um i'm after the [supervisor](role)
    - excuse me i can't find [Ali](person)'s office
    - hey i have an interview with [Jen](person)
- intent: fragment+locate
  examples: |
    - [Ana](person)'s office please
    - room number for [Tim](person)
    - and his floor
- intent: ask+phone
  examples: |
    - what's [Bob](person)'s extension
    - what number do i ring for [Sue](person)
    - how can i get [Ed](person) on the phone
    - what's a good number for her
    - which is the telephone of mr [Rossi](person)
    - what do i dial for [reception](place)
    - uh what's his cell
    - what's the [janitor](role)'s number
    - how i can phone to [Ivan](person)
    - what extension is she on
    - what's the number for [Jack](person) in [legal](department)
    - what line is the [on call doctor](role) on
    - how do i reach her by telephone
- intent: check+phone
  examples: |
    - have you got a number for [Liz](person)
    - does [Ken](person) have a direct line
    - do you have his mobile
    - is there a phone number for the [help desk](place)
    - you have telephone from [Olga](person)
    - would you happen to know her extension
    - can she be reached by phone
    - is there a number i can try for him
- intent: request+phone
  examples: |
    - give us [Pat](person)'s number
    - can i get a phone number for dr [Bell](person)
    - i need to ring the [porter](role)
    - i'd like to give [Meg](person) a call
    - please say me his phone
    - read me her number please
    - could i grab [Rob](person)'s cell number
    - i need numbers for [Jon](person) and [Ella](person)
    - can i have the [manager](role)'s number and [Ted](person)'s
- intent: fragment+phone
  examples: |
    - [Kim](person)'s work number
    - extension for the [front desk](place)
    - her landline please
    - telephone of [Hugo](person)
- intent: ask+greet+phone
  examples: |
    - hi what number is [Gus](person) on
    - hello what's the phone for [security](place)
    - excuse me how do i phone the [librarian](role)
- intent: check+greet+phone
  examples: |
    - hey do you have an extension for [Ron](person)
    - morning does mrs [Day](person) have a phone
- intent: request+greet+phone
  examples: |
    - hello i need number of [Yuki](person)
    - hi there could i have the [secretary](role)'s phone number
    - good evening i want to phone dr [Ash](person)
- intent: ask+email
  examples: |
    - what's [Ivy](person)'s work email
    - where do i email the [editor](role)
    - how do i write to mr [Hart](person)
    - what email does he use
    - which is the mail of [Pia](person)
    - what address should i email her at
    - er what's the email for the [ticket desk](place)
    - what are the emails for [Abi](person) and [Seth](person)
    - what's the email for [Jill](person) from [marketing](department)
    - what would his email be
- intent: check+email
  examples: |
    - has [Abe](person) got an email
    - do you have an email address on file for [Flo](person)
    - is there an email for the [curator](role)
    - she has email
    - do you know his e-mail by any chance
    - can he be emailed
    - is [Dora](person)'s email listed
- intent: request+email
  examples: |
    - i want to drop [Lou](person) a line
    - let me have her email
    - i need to shoot [Jay](person) an email
    - can you find me the [dean](role)'s email address
    - i must send mail to professor [Berg](person)
    - could you read out [Ned](person)'s email
- intent: fragment+email
  examples: |
    - email for [Una](person) please
    - and his e-mail address
    - the [manager](role)'s email
- intent: request+greet+email
  examples: |
    - hi i'd like to email [Rosa](person)
    - hello please give mail address from [Jan](person)
    - excuse me can i get the email for [reception](place)
- intent: ask+greet+email
  examples: |
    - hey what's the best email for [Cal](person)
    - good morning what is dr [Oz](person)'s e-mail
- intent: ask+phone+email
  examples: |
    - what's [Ana](person)'s number and email
    - what are the contact details for [Lee](person)
    - how do i get in touch with [Bea](person)
    - what's her email and her extension
    - how can i contact the [manager](role)
    - what contact info do you have for him
    - how i can make contact with mr [Chen](person)
    - what's the phone and email for the [help desk](place)
    - um how do i get hold of [Al](person) by phone or email
    - what are his contact details then
    - what is mail and telephone of [Ewa](person)
    - how would i contact her
    - what's [Ty](person)'s email and what's his cell
    - what number and email have you got for the [bursar](role)
    - what's the contact information for [reception](place)
    - how do i contact [Nell](person) and [Russ](person)
- intent: check+phone+email
  examples: |
    - do you have contact details for [Viv](person)
    - have you got her number and email
    - does [Sol](person) have a phone or an email
    - is there an email and a number for the [warden](role)
    - you have phone and mail of [Igor](person)
    - got any contact info for [Deb](person)
    - do you know his extension and his email
    - has the [front desk](place) got an email and a phone
- intent: request+phone+email
  examples: |
    - can i have [Roy](person)'s email and mobile
    - give me both her phone and her email
    - i need contact details for dr [Nair](person)
    - i'd like to ring and email [Fay](person)
    - could you pull up [Stu](person)'s contact info
    - please i want telephone and email from [Luis](person)
    - tell me his number and his email too
    - i'll take her email and her direct line
    - let me get the [coach](role)'s phone and email
    - i need [Di](person)'s email as well as her number
    - look up the contact details of the [chaplain](role)
    - can you give me phone plus email for [Art](person)
- intent: fragment+phone+email
  examples: |
    - [Mo](person)'s phone and email please
    - contact info for [Gail](person)
    - email and extension for him
    - her contact details please
    - number and email of the [principal](role)
    - [Kurt](person) telephone also mail
    - both phone and email
- intent: ask+locate+phone
  examples: |
    - where's [Ana](person) and what's her extension
    - what's [Hal](person)'s room and number
    - what's his phone number and where does he sit
    - which floor is [Eli](person) on and what's his cell
    - where is the [director](role) and how do i ring her
    - where is office of [Petr](person) and what is telephone
    - what's the number for [security](place) and where are they
    - which room is she in and what's her number
    - where do i find dr [Gill](person) and what number do i call
    - what's the office and extension for [Wes](person)
    - so where's he based and what's his direct line
    - how do i phone [Nia](person) and which office is hers
    - where do [Kay](person) and [Phil](person) sit and what are their numbers
- intent: request+locate+phone
  examples: |
    - give me [Joy](person)'s office and phone number
    - i need his room and his mobile
    - can i get the extension and room for [Vic](person)
    - tell me where [Sid](person) is and his number
    - i want know room and phone of mrs [Popa](person)
    - could you find the [nurse](role)'s room and telephone number
    - i'd like her number and where to find her
    - look up [Don](person)'s floor and extension please
- intent: check+locate+phone
  examples: |
    - do you have a room and a number for [May](person)
    - do you know where [Kai](person) is and his extension
    - has she got an office and a phone here
    - is [Guy](person) [upstairs](floor) and do you have his number
- intent: fragment+locate+phone
  examples: |
    - office and phone for [Tess](person)
    - [Rex](person)'s extension and room please
    - his room and his cell
    - phone and location of the [help desk](place)
- intent: state+locate+phone
  examples: |
    - i'm looking for [Bev](person) and i need her number
    - i'm seeing [Cy](person) and i'd like his extension too
- intent: ask+locate+email
  examples: |
    - where's [Ola](person)'s office and what's her email
    - what's his email and which room is he in
    - where does the [accountant](role) sit and how do i email him
    - what's the room and email for dr [Amin](person)
    - which floor is she on and what's her e-mail
    - where works [Timo](person) and what is his mail
    - how do i email [Jo](person) and where's her desk
    - where is [reception](place) and what's their email address
    - what's [Ash](person)'s email and whereabouts is he
    - uh what office is [Peg](person) in and what's the email
- intent: request+locate+email
  examples: |
    - can i have [Len](person)'s room and email
    - i need her email and her office number
    - tell me where to find [Ria](person) and her email
    - give me please office and mail of [Anton](person)
    - could you get me the [tutor](role)'s email and room
    - i want to email [Bo](person) and know where he sits
    - i'd like his floor and his email address
- intent: check+locate+email
  examples: |
    - do you know [Ada](person)'s email and where she works
    - have you got an office and an email for him
    - does the [architect](role) have a room here and an email
- intent: fragment+locate+email
  examples: |
    - room and email for [Eve](person)
    - [Nat](person)'s email and office please
    - her email plus her room
- intent: ask+locate+phone+email
  examples: |
    - what's [Ian](person)'s room phone and email
    - where is [Uma](person) and how can i contact her
    - what are his contact details and where's his office
    - where's the [manager](role) and what's her number and email
    - what is email telephone and room of [Jiri](person)
    - which office is [Hank](person) in and what's his contact info
- intent: request+locate+phone+email
  examples: |
    - give me office extension and email for [Cleo](person)
    - i need her room and her contact details
    - can i get [Walt](person)'s email number and office
    - tell me where he is and his phone and email
    - i'd like the [head](role) of [sales](department)'s room number and contact details
- intent: fragment+locate+phone+email
  examples: |
    - phone email and room for [Mel](person)
    - [Gil](person)'s office and contact info
- intent: check+locate+phone+email
  examples: |
    - have you got [Ros](person)'s room number phone and email
    - do you know where she sits and her contact details
- intent: request+greet+phone+email
  examples: |
    - hi can i have contact details for [Zak](person)
    - hello i need [Iris](person)'s phone and her email
    - good day i would like contacts of mr [Novak](person)
    - hey give me the number and email for the [recruiter](role)
- intent: ask+greet+phone+email
  examples: |
    - morning how do i get in contact with [Ruth](person)
    - excuse me what's [Ali](person)'s email and phone
    - hi there what's the contact info for the [service desk](place)
- intent: ask+greet+locate+phone
  examples: |
    - hello where's [Finn](person) and what's his number
    - hi what's dr [Low](person)'s extension and room
    - excuse me where sits [Marta](person) and which phone she has
- intent: ask+greet+locate+email
  examples: |
    - hey where's [Drew](person)'s office and what's his email
    - good afternoon what's the email and room for ms [Kerr](person)
- intent: request+greet+locate+phone+email
  examples: |
    - hi i need room phone and email for [Tara](person)
    - hello can you tell me where [Otto](person) is and his contact details
- intent: ask+phone+thank
  examples: |
    - thanks and what's her phone
    - cheers what number's he on
    - great thank you what's the extension for [Jim](person)
    - thanks a lot and how do i ring the [caretaker](role)
- intent: request+phone+thank
  examples: |
    - thank you can i get his number as well
    - [Pam](person)'s number if you would thanks
    - i just need the [front desk](place)'s phone thanks
- intent: fragment+phone+thank
  examples: |
    - lovely thanks and her extension
    - number for [Col](person) thank you
    - thanks and telephone of him
- intent: ask+email+thank
  examples: |
    - thanks what's his email though
    - ta and what's the email for [Lyn](person)
    - perfect thank you how do i email her
- intent: request+email+thank
  examples: |
    - thanks could i have her email too
    - give me [Ike](person)'s email thanks
    - thank you i need also the mail
- intent: check+email+thank
  examples: |
    - thanks does he have an email as well
    - cheers have you got an email for [Bill](person)
- intent: ask+locate+thank
  examples: |
    - thanks and where does she sit
    - thank you which room is [Ray](person) in
    - brilliant thanks where's his office
    - thanks so much and where is the [doctor](role)
    - okay thanks what floor's she on
- intent: state+locate+thank
  examples: |
    - thanks i'm also seeing [Hope](person)
    - thank you now i look for mr [Demir](person)
- intent: request+phone+email+thank
  examples: |
    - thanks can i have his contact details too
    - i'd like [Kit](person)'s number and email thank you
- intent: accept+affirm+phone
  examples: |
    - yes and her number please
    - yeah what's his extension
    - yep i'll take the phone number
    - sure give me the number
    - yes please the telephone
    - yes that's him what's his mobile
- intent: accept+affirm+email
  examples: |
    - yes and the email too
    - yeah what's her email address
    - yes please his e-mail
    - that's right have you got her email
    - sure the email will do
- intent: accept+affirm+locate
  examples: |
    - yes where's her desk
    - yeah which room is he in
    - that's her what floor is she on
    - correct where i find him
- intent: accept+affirm+phone+email
  examples: |
    - yes both the number and the email
    - yeah give me his contact details
    - yes her email and phone please
- intent: accept+affirm+locate+phone
  examples: |
    - yes where is he and what's his number
    - yep room and extension please
- intent: reject+deny+phone
  examples: |
    - no thanks but what's her number
    - no i wanted [Tom](person)'s phone
    - nah i'll ring him what's the extension
- intent: reject+deny+email
  examples: |
    - no thanks i'll email her what's the address
    - no i asked for [Sal](person)'s email
- intent: reject+deny+locate
  examples: |
    - no i asked where he sits
    - no no where is mrs [Webb](person)
- intent: fragment+greet+locate
  examples: |
    - hello [Gwen](person)'s room please
    - hi office of the [mayor](role)
- intent: fragment+greet+phone
  examples: |
    - hi phone number for [Chad](person)
    - morning extension for dr [Ames](person) please
- intent: fragment+greet+email
  examples: |
    - hello email of [Sana](person) please
- intent: check+greet+email
  examples: |
    - hiya have you got [Rhys](person)'s email
    - hello does the [treasurer](role) have an email address
- intent: check+greet+locate
  examples: |
    - hi do you know which office [Beth](person) has
    - excuse me is mr [Nash](person) on the [ground floor](floor)
- intent: request+greet+locate
  examples: |
    - hello can you help me find [Todd](person)
    - hi i'd like a word with the [duty manager](role)
    - good morning i need to see [Cora](person) from [payroll](department)
- intent: request+phone+goodbye
  examples: |
    - just his number and that's all
- intent: request+email+thank+goodbye
  examples: |
    - her email and then i'm done thanks
