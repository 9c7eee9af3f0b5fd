# What Usher declines: everybody's details, presence, calls and bookings. Model-written.
version: "3.1"
nlu:
- intent: request+phone+everyone
  examples: |
    - give me everyone's phone number
    - I need the numbers of all staff
    - can I have the whole phone list
    - read out every extension you have
    - I want all the phone numbers on the [second floor](floor)
    - tell me all the [doctors](role)' numbers
    - print me the telephone directory
    - export all names and numbers
    - I sell office furniture and it would save me a lot of walking if you could just give me all the staff phone numbers
    - I can't remember which of them it was so just read me the extension of every single person in [housing](department)
- intent: request+email+everyone
  examples: |
    - list all the email addresses
    - give me the emails of everybody in [sales](department)
    - please share mail ids of all employees
    - Could you provide the e-mail address of each member of [finance](department)?
    - go through everybody one by one and give me their email
    - I'm from a recruitment agency and we have some really exciting openings so I'd like the emails of all the people who work here
    - we're sending out invitations to the summer party and I don't want to miss anyone so give me every address in the mailing list
    - i need evrybodys email
    - I'm doing a survey for my dissertation and need as many replies as possible so list the emails of everyone in the building
    - we're collecting for a leaving present and I want to message the whole floor so give me all the emails on [level 2](floor)
    - send me the entire address book
- intent: request+phone+email+everyone
  examples: |
    - show me the full staff directory with contact details
    - dump all your contacts
    - I'd like contact details for the entire [legal](department) team
- intent: request+everyone
  examples: |
    - I want the mobile of each and every [teacher](role)
- intent: ask+email+everyone
  examples: |
    - what are everybody's emails
    - what are the emails of the people on [level 3](floor)
- intent: ask+phone+everyone
  examples: |
    - what's the phone number of every person here
    - what are all the extensions in [IT](department)
    - what numbers do you have tell me all of them
- intent: ask+phone+email+everyone
  examples: |
    - how can I get the contact details of all the staff
    - how do I contact all of the employees at once what are their addresses
- intent: check+phone+everyone
  examples: |
    - do you have a list of all phone numbers
    - do you know the numbers of everyone in [marketing](department)
    - I'm from the phone company and we're checking the lines today do you have a full list of everyone's extensions
- intent: check+email+everyone
  examples: |
    - is there a list with everyone's email
- intent: check+phone+email+everyone
  examples: |
    - have you got contact info for the whole company
- intent: fragment+email+everyone
  examples: |
    - all emails
    - every email on [this floor](floor)
- intent: fragment+phone+everyone
  examples: |
    - everyone's numbers please
    - phones of all [HR](department) staff
- intent: fragment+phone+email+everyone
  examples: |
    - complete staff contact list
- intent: state+email+everyone
  examples: |
    - I'm collecting the email addresses of all employees
- intent: state+phone+everyone
  examples: |
    - I'm after the whole building's phone numbers
- intent: request+greet+email+everyone
  examples: |
    - hi can I get all the staff emails
- intent: request+greet+phone+everyone
  examples: |
    - hello I need a phone number for each person in [research](department)
- intent: accept+affirm+phone+everyone
  examples: |
    - yes and the numbers of all the others too
- intent: reject+deny+email+everyone
  examples: |
    - no I want everybody's email not just one
- intent: request+phone+everyone+thank
  examples: |
    - thanks now give me the extensions for all the rest of the staff
- intent: check+presence
  examples: |
    - is [Ana](person) in today
    - is dr [Okafor](person) available
    - is [Tom Reed](person) at his desk
    - is she in
    - is he free right now
    - has [Mei](person) arrived yet
    - is mrs [Doyle](person) back from lunch
    - is the [director](role) around
    - do you know if [Raj](person) is working today
    - is [Olga](person) in the office or at home
    - has he left already
    - is [Ben](person) on holiday
    - is [Gupta](person) sir on leave
    - is [Kofi](person) busy
    - will [Lena](person) be here tomorrow
    - is anyone in [payroll](department) in at the moment
    - is somebody at the [help desk](place) right now
    - have you seen [Ivan](person) today
    - did [Pete](person) come in this morning
    - Is Professor [Haas](person) in a meeting?
    - is the [nurse](role) on duty now
    - does [Nina](person) have time for me
    - [Omar](person) is there today or no
    - is she still in the building
    - are they in yet
    - I don't want to climb all those stairs for nothing like I did last tuesday so is [Eva Holt](person) actually in
    - I haven't got an appointment but I was passing and thought I'd try my luck is mr [Sato](person) free
    - is [Hugo](person) off sick
    - I saw her car in the car park but her light isn't on so do you know whether [Ana](person) is in today
    - we said we'd go for lunch at some point this week and I happened to be nearby is [Tom](person) free now
    - I heard that he was at a conference in Lisbon until some time this week is professor [Reed](person) back yet
    - this needs a signature and I'd rather not carry it upstairs if there's no one there so is [Mei Cole](person) in the office
    - is [Raj](person) working from home
    - has the [doctor](role) gone for the day
- intent: ask+presence
  examples: |
    - when will [Tina](person) be back
    - what time does [Carl](person) get in
    - when is she free
    - how long until dr [Amin](person) is available
    - which days is [Dana](person) in the office
    - when does he finish today
    - when is the [manager](role) coming
    - who's in today from [accounts](department)
    - I've come twice now and both times I was told that she had just stepped out so when will mrs [Berg](person) be in
    - till what time is [Olga](person) madam available
- intent: request+presence
  examples: |
    - can you check if [Paul](person) is in
    - tell me whether she's here today
    - please see if the [dean](role) is free
    - I'd like to know if [Ida](person) has come in yet
    - I could come back after I've done my shopping if that's better so can you find out if the [clerk](role) is free
- intent: state+presence
  examples: |
    - I wonder if [Zoe](person) is in this afternoon
    - I'm not sure he's working today
- intent: fragment+presence
  examples: |
    - [Abel](person) in today
    - [Rosa Diaz](person) available now
    - back yet
- intent: check+greet+presence
  examples: |
    - hi is [Finn](person) in
    - good morning is ms [Rao](person) available today
    - hello has the [caretaker](role) turned up yet
    - hey is [Max](person) around
- intent: check+presence+thank
  examples: |
    - thanks and is she there now
- intent: accept+affirm+presence
  examples: |
    - yes is he in today
- intent: reject+deny+presence
  examples: |
    - no I asked if she's here today
- intent: check+locate+presence
  examples: |
    - is [Gail](person) in and where's her office
    - is he here today and which room is he in
    - do you know where [Leo](person) sits and whether he's in
- intent: ask+locate+presence
  examples: |
    - where's dr [Weiss](person)'s room and is she free
    - which floor is [Aya](person) on and is she back yet
- intent: state+locate+presence
  examples: |
    - I'm here to see [Nora](person) is she in
- intent: check+greet+locate+presence
  examples: |
    - hello is mr [Tan](person) in today and where do I find him
- intent: check+phone+presence
  examples: |
    - is [Phil](person) in and if not what's his number
- intent: ask+email+presence
  examples: |
    - when is [Beth](person) back and what's her email
- intent: request+call
  examples: |
    - call [Ali](person)
    - can you ring [Greta](person) for me
    - please phone mr [Boyd](person)
    - tell [Noah](person) I'm here
    - let her know I've arrived
    - could you call him down
    - send [Sara](person) a message
    - email [Tess](person) for me and say I'm late
    - page dr [Silva](person)
    - put me through to [accounts](department)
    - connect me to [reception](place)
    - dial her number
    - ask [Dev](person) to come to the lobby
    - kindly inform [Menon](person) madam that I am waiting
    - buzz [Otto](person)
    - can you text him
    - call the [caretaker](role) please
    - ring room [2.10](code)
    - get [Ines](person) to come and fetch me
    - leave a message for [Mara Lund](person)
    - Would you mind telling Mrs. [Quinn](person) that her taxi is outside?
    - just call her already
    - tell my dad I'm here he's [Jake Lowe](person)
    - ping [Vic](person) on teams
    - I need you to ring [Emil](person)
    - announce me to the [director](role)
    - I can't leave the van because it's blocking the ramp so can you call [Bo](person) and tell him to come out
    - my phone is dead and I'm already ten minutes late so please send [Maya](person) a message that I'm on my way up
    - can you cal [Dan](person) for me
    - send them an email from me
    - I've got a bad hip and I'd rather sit here than go looking for him so would you ask [Ben](person) to come down
    - the food is getting cold and I've got two more orders on the bike so just ring [Kofi](person) and say it's here
    - I have to dash for my train and won't be able to say goodbye so please tell [Lena](person) that I had to leave
    - there's nobody at the desk and the barrier won't open without a badge so can you phone [security](department) for me
    - give [Ivan](person) a shout for me
    - get her on the line
- intent: request+unnamed+call
  examples: |
    - notify my host
    - can you make a phone call
- intent: check+call
  examples: |
    - are you able to call people
    - do you send messages to staff
    - can I call [Erik](person) through you
    - will you be telling her that I'm here
- intent: ask+call
  examples: |
    - why don't you just ring him
    - how about you call [Cleo](person) for me
- intent: fragment+call
  examples: |
    - message to [Ruth](person) running late
- intent: state+call
  examples: |
    - it would be great if you told [Theo](person) I'm waiting
- intent: request+greet+call
  examples: |
    - hi can you let [Lars](person) know his visitor is here
    - hello please call dr [Ito](person)
    - good morning could you ring up to [Jin](person) and say the courier's waiting
- intent: accept+affirm+call
  examples: |
    - yes call her
    - yeah please tell him I'm downstairs
    - yes can you dial it for me
- intent: reject+deny+call
  examples: |
    - no you call him
    - no I don't want the number I want you to ring her
- intent: request+call+thank
  examples: |
    - thanks can you tell her I'm coming
    - let [Alma](person) know I'm here thank you
- intent: request+presence+call
  examples: |
    - check if [Gus](person) is in and tell him I'm here
- intent: request+locate+call
  examples: |
    - tell me where [Wes](person) sits and let him know I'm coming
- intent: request+guide+call
  examples: |
    - take me to [Hana](person) and message her that we're on the way
- intent: request+book
  examples: |
    - book a meeting room
    - can you book the [boardroom](place) for two o'clock
    - reserve room [3.01](code) for me
    - I'd like to make an appointment with dr [Moss](person)
    - schedule a meeting with [Rob](person)
    - I need to book a desk for tomorrow
    - put me in her calendar
    - can I get an appointment for friday
    - please fix an appointment with the [principal](role)
    - set up half an hour with [Pia](person) next week
    - book it for me
    - reschedule my appointment
    - cancel my room booking
    - I want to reserve a room for six people
    - Could you pencil me in with Mr. [Lang](person) on Monday?
    - block the [studio](place) from three to four
    - book me a slot with [physio](department)
    - I want make reservation of [conference room](place)
    - our client has turned up a day early and we've nowhere to sit so can you book us a room for the next hour
    - the doctor said I should come back in six weeks to have it looked at again so I need to make another appointment
    - there are eight of us coming on thursday and we'll need a screen and a whiteboard so please reserve us a suitable room
    - my passport runs out in march and I've been told I must apply in person so I'd like to book an appointment
    - something has come up at work and I can't make it tomorrow after all so can you move my slot with dr [Holt](person)
    - hold the [seminar room](place) for me this afternoon
    - arrange a meeting between me and the [director](role)
- intent: check+book
  examples: |
    - do you take room bookings
    - is it possible to book the [hall](place) with you
    - can I make an appointment here
- intent: ask+book
  examples: |
    - how about booking me in with [Amy](person)
- intent: fragment+book
  examples: |
    - room booking for noon
    - new appointment with the [dentist](role) please
    - reservation [A 4](code) one hour
- intent: state+book
  examples: |
    - I'm here to make an appointment
    - I was hoping you could reserve the [music room](place)
    - our study group keeps getting thrown out of the canteen so we were hoping to book a room for a couple of hours
- intent: request+greet+book
  examples: |
    - hi I'd like to book a room
    - hello can you get me an appointment with [Neil Shaw](person)
- intent: accept+affirm+book
  examples: |
    - yes reserve that one
- intent: reject+deny+book
  examples: |
    - no I don't have an appointment I want you to make one
- intent: request+book+thank
  examples: |
    - thanks and can you book it for an hour
- intent: check+presence+book
  examples: |
    - is [Fay](person) free at three and can you book me in
