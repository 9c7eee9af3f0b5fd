# Everyday questions about who and what, everybody's details, presence, calls and bookings; model-written.
version: "3.1"
nlu:
- intent: ask+describe
  examples: |
    - who runs [marketing](department) here
    - who leads the [design](department) team
    - who's in charge of [security](department) these days
    - who heads up [sales](department)
    - who is boss of [logistics](department)
    - what does [Ana](person) do here
    - what's [Ben](person)'s job
    - what is mr [Cole](person)'s position
    - what's her job title
    - which department is [Raj](person) with
    - what's in room [14](code)
    - what's rm [210](code) used for
    - what have you got on the [second floor](floor)
    - what's up on [level 5](floor)
    - what there is in [basement](floor)
    - who's the [manager](role) around here
    - so who exactly is [Mia](person)
    - what kind of room is the [Oak Room](place)
    - who looks after [facilities](department)
    - what he is doing as job
- intent: check+describe
  examples: |
    - do you know who manages [payroll](department)
    - is [Tom](person) a [doctor](role)
    - is there anything on the [top floor](floor)
- intent: request+describe
  examples: |
    - tell me what [Lena](person) does
    - remind me who runs [legal](department)
- intent: ask+greet+describe
  examples: |
    - hi who's in charge of [admissions](department)
    - hello what have you got on [this floor](floor)
    - excuse me what's in suite [30](code)
    - morning who's your [head](role) of [finance](department)
    - hey what does [Joe](person) work on
    - good day who is responsible of [export](department)
- intent: ask+describe+thank
  examples: |
    - thanks and what does she do
    - thank you who leads that team
    - cheers what else is on the [ground floor](floor)
    - thanks what's in that room
- intent: accept+affirm+describe
  examples: |
    - yes what's his role
    - yeah who runs it
- intent: reject+deny+describe
  examples: |
    - no i asked who's in charge of [catering](department)
    - no thanks what's on [level 3](floor) though
- intent: ask+locate+describe
  examples: |
    - who runs [research](department) and where's their office
    - what does [Eva](person) do and where does she sit
    - where's room [9](code) and what's in it
    - who's the [director](role) and which room is she in
    - who is chief of [quality](department) and where i find him
    - what's the [Hub](place) and where is it
- intent: ask+phone+describe
  examples: |
    - who leads [support](department) and what's their number
    - what's [Max](person)'s job and his extension
    - who's the [caretaker](role) and how do i ring him
    - who manages [events](department) and what number are they on
- intent: ask+email+describe
  examples: |
    - who's in charge of [hiring](department) and what's their email
    - what does [Noor](person) do and how do i email her
    - who heads [history](department) and what is the mail
- intent: ask+phone+email+describe
  examples: |
    - who runs [communications](department) and how do i contact them
    - what's [Ian](person)'s title and his contact details
- intent: request+describe+guide
  examples: |
    - tell me who leads [audit](department) and take me to them
- intent: ask+occupants
  examples: |
    - who works in [accounts](department)
    - who's in office [22](code)
    - who sits in rm [4.10](code)
    - whose office is [17](code)
    - who have you got in [planning](department)
    - who all is on the [product](department) team
    - who's based on the [third floor](floor)
    - who is working in room [8](code)
    - who else is in there
    - which people are in [procurement](department)
    - who shares her office
    - who's got suite [400](code)
- intent: request+occupants
  examples: |
    - list the staff in [training](department)
    - tell me who's on [level 2](floor)
    - give me the names in [it](department)
- intent: check+occupants
  examples: |
    - does anyone work in room [51](code)
    - do you know who uses office [3](code)
- intent: ask+greet+occupants
  examples: |
    - hi who works in the [lab](place)
    - hello who's in room no. [19](code)
    - excuse me whose room is [2.05](code)
    - hey who do you have in [engineering](department)
    - good morning which persons work in [customs](department)
- intent: ask+occupants+thank
  examples: |
    - thanks who else works there
    - thank you and who's in [35](code)
- intent: accept+affirm+occupants
  examples: |
    - yes who's in that department
    - yeah who sits there
- intent: reject+deny+occupants
  examples: |
    - no i meant who works on the [first floor](floor)
- intent: ask+describe+occupants
  examples: |
    - who runs [tax](department) and who works there
    - what's room [60](code) and who's in it
    - what's on the [fourth floor](floor) and who sits up there
    - who's in [media](department) and who's the boss
- intent: ask+locate+occupants
  examples: |
    - where's [compliance](department) and who works in it
    - who's in office [27](code) and where is that
    - where is rm [45](code) and whose is it
- intent: ask+occupants+directions
  examples: |
    - who's in suite [11](code) and how do i get there
- intent: request+phone+everyone
  examples: |
    - give me everybody's phone number
    - can i have the whole list of extensions
    - i'd like all the numbers for the [second floor](floor)
    - let me have the full staff phone list
    - list every extension you've got
    - print me the whole directory with numbers
- intent: request+email+everyone
  examples: |
    - i need all the email addresses
    - read out everyone's email in [sales](department)
    - please give mails of all workers
- intent: request+phone+email+everyone
  examples: |
    - i want contact details for the entire [finance](department) team
- intent: request+everyone
  examples: |
    - can i get each employee's cell
- intent: ask+email+everyone
  examples: |
    - what's everybody's email here
- intent: ask+phone+everyone
  examples: |
    - what are all the phone numbers in [legal](department)
- intent: ask+phone+email+everyone
  examples: |
    - how do i get the whole contact list
- intent: check+phone+everyone
  examples: |
    - do you have a list of everyone's numbers
    - you have telephone of all people here
- intent: check+email+everyone
  examples: |
    - have you got emails for all the staff
- intent: fragment+phone+email+everyone
  examples: |
    - everyone's contact info please
- intent: fragment+phone+everyone
  examples: |
    - all the extensions on [level 4](floor)
- intent: fragment+email+everyone
  examples: |
    - the whole email list
- intent: request+greet+email+everyone
  examples: |
    - hi can i get everybody's email address
- intent: request+greet+phone+everyone
  examples: |
    - hello i need the numbers of all your staff
    - good morning i want whole list of phones
- intent: request+greet+phone+email+everyone
  examples: |
    - hey give me all the contacts in [marketing](department)
- intent: check+greet+email+everyone
  examples: |
    - excuse me is there a full list of staff emails
- intent: request+phone+everyone+thank
  examples: |
    - thanks now give me everyone else's number
- intent: request+email+everyone+thank
  examples: |
    - all their emails would be great thanks
- intent: accept+affirm+phone+everyone
  examples: |
    - yes all of their phone numbers
- intent: accept+affirm+email+everyone
  examples: |
    - yeah the whole department's emails
- intent: reject+deny+phone+everyone
  examples: |
    - no i want everybody's extension
- intent: reject+deny+email+everyone
  examples: |
    - no not one the whole list of emails
- intent: ask+phone+occupants+everyone
  examples: |
    - who works in [design](department) and what are all their numbers
- intent: ask+email+occupants+everyone
  examples: |
    - who's on [level 1](floor) and what's everyone's email
- intent: check+presence
  examples: |
    - is [Amy](person) in today
    - has [Dan](person) come in yet
    - is dr [Roy](person) around
    - is she back from lunch
    - is the [manager](role) available
    - is [Zoe](person) working this afternoon
    - has he left for the day
    - mr [Sato](person) is here today
    - is [Leo](person) at his desk right now
    - do you know if [Kate](person)'s free
    - is [Paul](person) out sick
    - will she be in tomorrow
    - is [Jen](person) still on vacation
- intent: ask+presence
  examples: |
    - when's [Ali](person) back
    - what time does the [nurse](role) get in
    - when he will come to office
- intent: request+presence
  examples: |
    - check if [Sue](person) is in please
- intent: check+greet+presence
  examples: |
    - hi is [Ed](person) about
    - hello is mrs [Day](person) in this morning
    - excuse me is the [doctor](role) free now
    - hey did [Liz](person) make it in today
    - good afternoon is present professor [Berg](person)
- intent: check+presence+thank
  examples: |
    - thanks is he there now
    - thank you and is she in today do you know
- intent: accept+affirm+presence
  examples: |
    - yes is he available
    - yeah is she around at the moment
- intent: check+locate+presence
  examples: |
    - is [Ken](person) in and where's his office
    - is she here today and which room
    - is the [registrar](role) free and where do i find him
- intent: ask+locate+presence
  examples: |
    - where's [Pat](person) and is she in
    - what floor is [Meg](person) on and is she back yet
- intent: check+phone+presence
  examples: |
    - is [Rob](person) in today and what's his extension
    - is he around or can i have his number
- intent: check+email+presence
  examples: |
    - is [Gus](person) away and what's his email
- intent: check+presence+call
  examples: |
    - is [Ron](person) in can you ring him
    - is she free and could you tell her i'm here
- intent: request+call
  examples: |
    - call [Ivy](person) for me
    - can you ring up to [Abe](person)
    - let [Flo](person) know i've arrived
    - could you page dr [Ash](person)
    - tell him i'm in the lobby
    - please phone [security](place) for me
    - send [Lou](person) a message that i'm waiting
    - can you buzz her
    - put me through to the [manager](role)
    - you can call to mr [Chen](person) please
    - email [Jay](person) for me and say i came by
    - ask [Ned](person) to come down
    - text him that i'm late
    - dial her extension for me
- intent: request+greet+call
  examples: |
    - hi could you let [Una](person) know i'm here
    - hello please ring the [porter](role) for me
    - hey can you give [Cal](person) a call
    - good morning please inform mrs [Popa](person) i am arrived
    - excuse me would you call [reception](place) for me
- intent: request+call+thank
  examples: |
    - thanks can you tell her i'm on my way
    - give [Rosa](person) a ring for me thanks
    - thank you could you message him too
- intent: accept+affirm+call
  examples: |
    - yes call her please
    - yeah let him know
    - yes can you dial it
- intent: reject+deny+call
  examples: |
    - no you ring him for me
    - no thanks just tell her i'm waiting
- intent: request+locate+call
  examples: |
    - tell [Bea](person) i'm coming and tell me where she sits
- intent: ask+locate+call
  examples: |
    - where's [Viv](person) and can you let her know i'm here
- intent: request+guide+call
  examples: |
    - take me to [Sol](person) and tell him we're coming
- intent: request+book
  examples: |
    - book me a meeting room
    - can you reserve the [boardroom](place) for three
    - i'd like to make an appointment with dr [Gill](person)
    - schedule me in with [Deb](person) tomorrow
    - could you hold room [5](code) for an hour
    - i want make reservation of a room
    - set up a meeting with the [director](role)
    - put me down for a slot on friday
    - can you get me an appointment
    - reserve it for us please
    - pencil me in with her next week
- intent: check+book
  examples: |
    - can i book a desk through you
    - is it possible you make me appointment
- intent: request+greet+book
  examples: |
    - hi i'd like to book the [studio](place)
    - hello can you schedule an appointment with [Roy](person)
    - good morning please reserve a room for six people
    - hey book me in to see the [dentist](role)
- intent: request+book+thank
  examples: |
    - thanks can you book it for two o'clock
    - reserve room [20](code) for me thank you
- intent: accept+affirm+book
  examples: |
    - yes book that one
    - yeah make me an appointment with him
- intent: ask+locate+book
  examples: |
    - where's the [conference room](place) and can you book it
- intent: check+presence+book
  examples: |
    - is [Fay](person) free later and can you book me in
- intent: request+call+book
  examples: |
    - book the [library](place) and let [Stu](person) know
