# One request shared by two or three subjects. Model-written.
version: "3.1"
nlu:
- intent: ask+locate
  examples: |
    - where are [Ana](person) and [Tom](person)
    - where do [Mei Lin](person) and [Raj Nair](person) sit
    - which floors are [finance](department) and [legal](department) on
    - where's dr [Okafor](person) and where's dr [Haas](person)
    - what rooms are [Olga](person) [Ben](person) and [Kofi](person) in
    - where are the [toilets](place) and the [lift](place)
    - Where can I find rooms [2.01](code) and [2.07](code)?
    - where is the [director](role) and also the [secretary](role)
    - where would I find either [Ivan](person) or [Lena](person)
    - it's parents evening and I've only got half an hour for both of them so where are mr [Sato](person) and mrs [Doyle](person)
    - where's [Pete](person) and the [cafe](place)
    - where are mr and mrs [Berg](person)'s and miss [Holt](person)'s offices
    - I've got to collect a signature from each of them before the bank closes so where are [Ana](person) and mr [Reed](person)
    - we're doing a tour for the new starters and the next two stops are [IT](department) and [payroll](department) where are they
- intent: state+locate
  examples: |
    - I'm looking for [Omar](person) and [Eva](person)
    - I have a meeting with [Sam Cole](person) and [Kim Voss](person)
    - I've got parcels for [Hugo](person) [Tina](person) and [Carl](person)
    - I'm here to see [Dana](person) or [Paul](person)
    - my interview is with ms [Fox](person) and the [head](role) of [design](department)
    - I've two envelopes one for [payroll](department) one for [purchasing](department)
    - the agency said that either of them could sign me in so I'm looking for [Ida Roth](person) or else [Lee Hart](person)
    - I am searching [Gupta](person) sir and [Rao](person) madam
    - there are three boxes on this run and they're for [Olga](person) for [Ben](person) and for the [lab](place)
- intent: request+locate
  examples: |
    - tell me where [Zoe](person) and [Abel](person) are
    - I need to find [Rosa](person) as well as [Finn](person)
    - give me the room numbers of [Uma](person) and [Max Diaz](person)
    - help me find the [cloakroom](place) and the [shop](place)
    - I need to see the [nurse](role) and then dr [Weiss](person)
- intent: check+locate
  examples: |
    - do you know where [Gail](person) and [Leo](person) work
    - are [Aya](person) and [Nora](person) on [this floor](floor)
    - do you have rooms for both [Phil](person) and [Beth](person)
- intent: fragment+locate
  examples: |
    - offices of [Ali](person) and [Greta](person)
    - delivery for [Noah Kim](person) and [Sara Boyd](person)
    - [Tess](person)'s room and [Dev](person)'s
- intent: ask+phone
  examples: |
    - what are the numbers for [Otto](person) and [Ines](person)
    - what's [Mara](person)'s extension and [Jake](person)'s
    - how do I ring [security](department) and [maintenance](department)
    - what's the phone for [reception](place) and for the [post room](place)
    - what's [Vic](person)'s number and what's [Emil](person)'s number
    - which extensions do rooms [A 1](code) and [A 2](code) have
    - what's her number and [Bo](person)'s
- intent: request+phone
  examples: |
    - give me the phone numbers of [Maya](person) and [Dan](person)
    - I need to call [Erik Holm](person) and [Cleo Ames](person)
    - can I have extensions for [Ruth](person) [Theo](person) and [Lars](person)
    - I want to ring the [caretaker](role) or the [site manager](role)
    - please share mobile numbers of mr [Iyer](person) and mrs [Menon](person)
    - I don't know which of the two is on shift this weekend so give me a number for [Jin](person) and one for [Alma](person)
    - tell me [Gus](person)'s phone plus [Wes](person)'s
    - I'd like the number of dr [Silva](person) and of the [pharmacy](place)
    - one of them is bound to pick up even at this hour so give me the extensions of [Mei](person) [Raj](person) and the [porter](role)
- intent: check+phone
  examples: |
    - do you have numbers for [Hana](person) and [Rob](person)
    - is there a phone for either [Pia](person) or [Cody](person)
    - have you got the extension of [sales](department) and of [support](department)
    - my father sees both of them and I need to rearrange things do you have numbers for dr [Holt](person) and the [physio](role)
- intent: fragment+phone
  examples: |
    - [Amy](person) and [Neil](person) phone numbers
    - extensions for [Fay Moss](person) and [Iris Falk](person)
    - number of the [dean](role) and the [registrar](role)
    - phones [Cal](person) [Rita](person) [Ken](person)
    - [Kofi](person)'s number and then [Lena](person)'s
- intent: state+phone
  examples: |
    - I'm missing the numbers for [Ola](person) and [Tim](person)
- intent: ask+email
  examples: |
    - what are the emails of [Sue](person) and [Igor](person)
    - what's [Lara](person)'s email and also [Nils](person)'s
    - how do I write to professor [Klein](person) and professor [Dunn](person)
    - what's the e-mail for [admissions](department) and for [housing](department)
    - what are mail ids of [Asha](person) [Ravi](person) and [Priya](person)
    - what's his email and [Cara](person)'s too
    - which emails do the [chair](role) and the [secretary](role) use
- intent: request+email
  examples: |
    - I need to email [Joe Lowe](person) and [Liam Bray](person)
    - give me email addresses for the [mayor](role) and the [town clerk](role)
    - Could I have the e-mails of Ms. [Frost](person) and Mr. [Lenz](person)?
    - I want to write to [Suki](person) and copy in [Bea](person)
    - I promised to send round the minutes after this morning's meeting so I need emails for [Kurt](person) [Gwen](person) and [Stan](person)
    - look up the email for the [library](place) and the [archive](place)
    - my complaint concerns both departments and I want them to see the same message so I need emails for [parking](department) and [highways](department)
- intent: check+email
  examples: |
    - do [Moira](person) and [Yara](person) have email addresses
    - do you have an email for [Chad](person) or for [Femi](person)
- intent: fragment+email
  examples: |
    - emails for [Nat](person) and [Vera](person)
    - [Milo](person)'s and [Dora](person)'s email please
    - mail address [HR](department) and [IT](department)
    - e-mail [Ivan](person) and e-mail [Pete](person)
- intent: ask+phone+email
  examples: |
    - how can I contact [Axel](person) and [Ewa](person)
    - what are the phone and email for [Hal Webb](person) and [Ron Hale](person)
    - how do I reach the [curator](role) or the [archivist](role)
    - how do I get in touch with [Lucy](person) or failing that [Bert](person)
    - they're both supervising my project and I'll be away all summer so how do I contact dr [Cole](person) and dr [Berg](person)
- intent: request+phone+email
  examples: |
    - give me contact details for [Jill](person) and [Zed](person)
    - I need numbers and emails for dr [Aziz](person) and dr [Owen](person)
    - I'd like to get in touch with both [planning](department) and [licensing](department)
    - can I have contact info for [Abe](person) [Kai](person) and [Bree](person)
- intent: fragment+phone+email
  examples: |
    - contact details [Sven](person) and [Tara](person)
    - [Ugo](person) and [Remy](person) email and phone
- intent: check+phone+email
  examples: |
    - have you got contact details for [Gia](person) and for [Amir](person)
- intent: ask+locate+phone
  examples: |
    - where do [Lotte](person) and [Anil](person) sit and what are their numbers
    - what are the rooms and extensions of mr [Reid](person) and ms [Bose](person)
- intent: request+locate+phone
  examples: |
    - I need office and phone for [Jon](person) and [Edda](person)
- intent: request+locate+email
  examples: |
    - give me the room and email of both [Ed](person) and [Lou](person)
- intent: fragment+locate+email
  examples: |
    - offices and emails for [Jo Marsh](person) and [Tim Ng](person)
- intent: request+locate+phone+email
  examples: |
    - give me all the details for [Ana Lutz](person) and [Raj](person)
- intent: ask+locate+phone+email
  examples: |
    - where are [Mei](person) and [Carl](person) and how can I contact them
- intent: ask+describe
  examples: |
    - who are [Olga Popov](person) and [Ben Shaw](person)
    - what do [Kofi](person) and [Lena](person) do
    - who heads [sales](department) and who heads [marketing](department)
    - what are rooms [3.1](code) and [3.2](code) used for
    - who are the [president](role) and the [treasurer](role)
    - what's on the [first floor](floor) and the [second floor](floor)
- intent: request+describe
  examples: |
    - tell me the job titles of [Pete](person) and [Nina](person)
- intent: ask+occupants
  examples: |
    - who's in [B 4](code) and [B 5](code)
    - who works in [legal](department) and in [compliance](department)
- intent: ask+distance
  examples: |
    - how far are the [canteen](place) and the [gym](place)
- intent: ask+directions
  examples: |
    - how do I get to the [chapel](place) and to the [garden](place)
- intent: check+presence
  examples: |
    - are [Omar](person) and [Eva Kent](person) in today
    - is either [Hugo](person) or [Tina](person) around
- intent: request+call
  examples: |
    - tell [Dana](person) and [Paul](person) that I've arrived
- intent: ask+inform
  examples: |
    - what about [Ida](person) and [Lee](person)
- intent: fragment+inform
  examples: |
    - and for [Zoe](person) and [Abel Cruz](person)
    - [Rosa](person) and [Finn](person)
    - same for [Uma](person) [Max](person) and [Gail](person)
- intent: state+greet+locate
  examples: |
    - hi I'm here for [Leo](person) and [Aya](person)
    - good morning we have an appointment with dr [Tan](person) and nurse [Kerr](person)
- intent: ask+greet+locate
  examples: |
    - hello where are [Nora](person)'s and [Phil](person)'s offices
- intent: request+greet+phone
  examples: |
    - hey I need the numbers of [Yusuf](person) and [Beth](person)
- intent: ask+greet+email
  examples: |
    - hi what are [Ali](person)'s and [Greta](person)'s emails
- intent: request+greet+phone+email
  examples: |
    - hello could I get contact details for [Noah](person) and the [manager](role)
- intent: ask+phone+thank
  examples: |
    - thanks and what are the extensions for [Sara](person) and [Tess](person)
- intent: request+email+thank
  examples: |
    - emails for [Dev](person) and [Otto](person) is what I need thank you
- intent: ask+locate+thank
  examples: |
    - thank you and where do I find [Ines](person) and [Mara](person)
- intent: accept+affirm+phone
  examples: |
    - yes the numbers for [Jake](person) and [Vic](person)
- intent: accept+affirm+email
  examples: |
    - yeah I want to email [Emil](person) and [Bo](person)
- intent: reject+deny+email
  examples: |
    - no the emails of [Maya](person) and [Dan](person)
- intent: reject+deny+locate
  examples: |
    - no I asked where [Erik](person) and [Cleo](person) are
