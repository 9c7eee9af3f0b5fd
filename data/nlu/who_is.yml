# Who somebody is, what a room is, and who is in a room, department or floor. Model-written.
version: "3.1"
nlu:
- intent: ask+describe
  examples: |
    - who is [Ana Ruiz](person)
    - who's dr [Okafor](person)
    - what does [Tom](person) do
    - what is [Mei Lin](person)'s job
    - what's mrs [Doyle](person)'s title
    - which department is [Raj](person) in
    - what team does [Olga](person) belong to
    - what is the designation of [Gupta](person) sir
    - who is she
    - what does he do here
    - what's her role
    - which department is that
    - who's that
    - what is he responsible for
    - what position does [Ben Cole](person) hold
    - who is the [director](role)
    - who's the [head](role) of [finance](department)
    - who runs [marketing](department)
    - who is in charge of [security](department)
    - who heads the [physics](department) department
    - who leads the [design](department) team
    - who manages [logistics](department)
    - who's your [CEO](role)
    - what's the name of the [caretaker](role)
    - Who is the current [mayor](role)?
    - who's the [fire warden](role) here
    - who is [HOD](role) of [chemistry](department)
    - who works as [receptionist](role)
    - who are the [nurses](role)
    - what's the [headteacher](role) called
    - who's the boss of [IT](department)
    - who's in charge there
    - who is responsible for [procurement](department)
    - what is room [2.14](code)
    - what's the [Turing Room](place)
    - what is [B 17](code) used for
    - what kind of room is [four twelve](code)
    - what's in room [009](code)
    - what is that room
    - what happens in the [atrium](place)
    - what's on the [second floor](floor)
    - what is there on [level 3](floor)
    - what's [upstairs](floor)
    - which rooms are in the [basement](floor)
    - what have you got on [this floor](floor)
    - which departments are on the [top floor](floor)
    - what else is on that floor
    - whos [kofi](person)
    - who um who is this [Lena Voss](person) person
    - what [Ivan](person) is doing as job
    - who the heck is [Pete](person)
    - what does the [registrar](role) do
    - what does [Sam](person) in [legal](department) do exactly
    - I got a letter signed by somebody I've never heard of and it sounds rather serious so who is [Nina Berg](person)
    - I want to address my complaint to the right person and not just dear sir so who is the [manager](role) of [customer care](department)
    - my invitation only has a number on it and I've no idea what to expect so what is room [5.01](code)
    - we've got an hour to kill before the tour starts and we've done everything down here so what's on the [first floor](floor)
    - what subject area is professor [Haas](person) in
    - hoo is the [chair](role) of [history](department)
    - what is the [second](ordinal) one's job
    - what does the [other](ordinal) [Omar](person) do
- intent: check+describe
  examples: |
    - do you know who [Eva Holt](person) is
    - is [Hugo](person) the [manager](role)
    - is mr [Sato](person) in the [sales](department) team
    - do you know what she does
    - is there a [head](role) of [research](department)
    - is room [1.10](code) a meeting room
    - do you know who runs [catering](department)
    - is there anything on the [third floor](floor)
    - does [Tina](person) work in [accounts](department)
    - is he a [doctor](role)
    - any idea who the [dean](role) is
    - do you know what the [Green Room](place) is for
- intent: request+describe
  examples: |
    - tell me about [Carl Roth](person)
    - tell me who the [treasurer](role) is
    - can you tell me what [Dana](person) does
    - I'd like to know who heads [radiology](department)
    - give me the name of the [chief nurse](role)
    - tell me about the [reading room](place)
    - list what's on the [ground floor](floor)
    - I need to know her job title
    - describe room [A 2](code)
    - Could you kindly tell me who is in charge of [admissions](department)?
    - tell me more about him
    - remind me who [Paul](person) is
    - I'm about to go into a meeting with her and I don't want to look silly so tell me what [Ida Lund](person) does
- intent: state+describe
  examples: |
    - I don't know who [Zoe Hart](person) is
    - I wonder what's on [level 7](floor)
    - I forgot the name of the [librarian](role)
    - I'm curious what dr [Amin](person) does
    - I'm not sure who leads [planning](department)
- intent: fragment+describe
  examples: |
    - [Abel](person)'s job title
    - her position
    - name of the [principal](role)
    - role of [Rosa Diaz](person)
    - and his department
    - info about the [studio](place)
    - [fourth floor](floor) what's there
    - [Finn](person) who's that
- intent: ask+occupants
  examples: |
    - who is in room [3.08](code)
    - who sits in [B 4](code)
    - whose office is [two ten](code)
    - who works in [marketing](department)
    - who's on the [second floor](floor)
    - who is in the [finance](department) team
    - who works there
    - who else is in that room
    - who shares an office with [Uma](person)
    - who sits with her
    - whose room is that
    - which people are in [legal](department)
    - who all are there in [accounts](department)
    - who has room [12](code)
    - who's based in the [annex](place)
    - who works at the [help desk](place)
    - who occupies office [4.4](code)
    - which staff sit on [level 5](floor)
    - how many people work in [IT](department)
    - how many people sit in [1.07](code)
    - who's [upstairs](floor)
    - Who are the members of the [biology](department) department?
    - who belongs to [HR](department)
    - who's got a desk in the [open office](place)
    - who else works in his department
    - whos in [c 9](code)
    - who is sitting in cabin [22](code)
    - who uh who's in the [press](department) office
    - which doctors are in [cardiology](department)
    - who teaches in [mathematics](department)
    - who do you have in [support](department)
    - the label on this box is torn and all I can read is the room so who sits in [6.03](code)
    - I spoke to a really helpful man last week and I'd know the name if I heard it so who works in [housing](department)
    - somebody has been drilling above my head all morning and I'd like a word so whose office is [3.19](code)
    - who are [Max](person)'s teammates
    - who has offices on [this floor](floor)
    - what are the names of the people in [audit](department)
    - who's in there
    - who work in the [lab](place)
- intent: check+occupants
  examples: |
    - does anyone sit in room [2.02](code)
    - do you know who's in [sales](department)
    - is [G 5](code) somebody's office
    - does anybody work in the [basement](floor)
    - do you know whose room [118](code) is
    - does she share her office with anyone
    - is there anyone else in that team
    - are there any staff based on the [sixth floor](floor)
    - do you have a list of who works in [estates](department)
- intent: request+occupants
  examples: |
    - list the people in [research](department)
    - tell me who sits in room [5.5](code)
    - can you tell me who works on the [third floor](floor)
    - give me the names of the [design](department) team
    - show me the staff of the [library](place)
    - I want to know whose office [A 8](code) is
    - name everyone in [payroll](department)
    - please tell who is working in [purchase](department) department
    - read out who's in that office
    - I'd like to know who else sits there
    - I'm bringing cake for the whole team and want to write their names on the card so tell me who's in [events](department)
- intent: fragment+occupants
  examples: |
    - people in [engineering](department)
    - staff on the [first floor](floor)
    - occupants of room [7.1](code)
    - [legal](department) team members
    - names in [D 2](code)
    - room [305](code) whose is it
    - anyone else in that office
- intent: state+occupants
  examples: |
    - I'm wondering who sits in [4.20](code)
    - I don't know anybody's name in [compliance](department)
    - I'm trying to work out who has office [16](code)
- intent: ask+greet+describe
  examples: |
    - hi who is [Gail Marx](person)
    - hello who's the [curator](role) here
    - good morning who is in charge of [licensing](department)
    - hey what's on the [mezzanine](floor)
    - hello what is the [Oak Suite](place)
    - hi there what does mr [Tan](person) do
- intent: request+greet+describe
  examples: |
    - hello can you tell me who the [bursar](role) is
- intent: check+greet+describe
  examples: |
    - hi do you know who manages [facilities](department)
- intent: ask+greet+occupants
  examples: |
    - hello who's in room [2.9](code)
    - hi who works in [communications](department)
    - good afternoon whose office is [E 1](code)
- intent: request+greet+occupants
  examples: |
    - hey tell me who's on [level 2](floor)
- intent: ask+describe+thank
  examples: |
    - thanks and what does she do
    - thank you who's the [deputy](role)
    - cheers what's on the [fifth floor](floor)
- intent: ask+occupants+thank
  examples: |
    - thanks who else is in there
    - thank you and who works in [training](department)
- intent: accept+affirm+describe
  examples: |
    - yes what's his job
    - yeah who is she exactly
    - yes and who runs that department
- intent: accept+affirm+occupants
  examples: |
    - yes who sits there
    - yes please list the people in [tax](department)
    - yeah who else is on that floor
- intent: reject+deny+describe
  examples: |
    - no thanks just tell me what that room is
    - no who is the [head](role) of [nursing](department)
- intent: reject+deny+occupants
  examples: |
    - no I want to know who's in [3.3](code)
    - no the whole team who's in it
- intent: ask+describe+occupants
  examples: |
    - what is room [1.15](code) and who sits there
    - who works in [quality](department) and who's the boss
    - what's on the [eighth floor](floor) and who works up there
- intent: ask+locate+occupants
  examples: |
    - where is [sales](department) and who works there
    - who's in room [B 9](code) and where is it
