# One detail wanted and another refused, retracted or already known; leading declined but the place or way wanted; model-written.
version: "3.1"
nlu:
- intent: request+phone
  examples: |
    - give me [Ana](person)'s number not her email
    - i don't need the email just give me [Ben](person)'s phone
    - i've got his email i need his number
    - skip the room just tell me her extension
    - can i have [Raj](person)'s email sorry i mean his phone
    - i know where [Mia](person) sits i just need her number
    - i want to ring [Tom](person) not write to him
    - forget the email get me the [manager](role)'s mobile
    - i no need mail give telephone of [Omar](person)
    - just read me the number i know the office
    - i'd rather phone [Lena](person) than email her
    - don't bother with his room i want his cell
    - let me have dr [Kim](person)'s extension i have the rest
    - i need her room no wait her phone number
- intent: ask+phone
  examples: |
    - what's [Joe](person)'s number i already have his email
    - i know her office but what's her extension
    - what's the email er no the phone for [Eva](person)
    - email's no use what's his direct line
    - what number is [Max](person) on never mind the room
    - i have already the mail what is phone of [Noor](person)
    - where's [Ian](person) actually no what's his number
- intent: check+phone
  examples: |
    - do you have a number for [Amy](person) rather than an email
    - i've tried emailing is there a phone for [reception](place)
    - has he got a mobile i don't want his email
- intent: fragment+phone
  examples: |
    - phone only no email
    - [Dan](person)'s number not his office
    - no need for the room just the extension
    - her email i mean her phone
    - number instead of email for [Zoe](person)
- intent: request+email
  examples: |
    - give me [Leo](person)'s email not his number
    - i don't want to call just give me her email
    - i have [Kate](person)'s phone i need the email
    - can i get his number oh no sorry his email
    - leave out the phone and tell me [Paul](person)'s email
    - i'd sooner email dr [Roy](person) than ring
    - i know the room i'd just like her e-mail
    - please only mail of [Ivan](person) telephone i have
    - i need the [director](role)'s email i don't need the office
    - don't read the number just the email address
    - i want [Jen](person)'s room scratch that her email
    - let me have his email i hate phoning
- intent: ask+email
  examples: |
    - what's [Ali](person)'s email i've got his extension
    - i already know her number what's her email
    - what's the phone sorry the email for the [help desk](place)
    - his phone's always busy what's his email
    - how do i email [Sue](person) i don't need her room
    - phone i don't want what is mail of [Olga](person)
    - where's [Ed](person) no hang on what's his email
- intent: check+email
  examples: |
    - is there an email for [Liz](person) instead of a number
    - i can't phone does [Ken](person) have an email
    - have you got her email i know where she is
- intent: fragment+email
  examples: |
    - email only please no phone
    - [Pat](person)'s email rather than her cell
    - not bothered about the room just his email
    - the number no the email for [Meg](person)
    - just email for the [bursar](role) not telephone
- intent: ask+locate
  examples: |
    - where's [Rob](person) i don't need his number
    - i've got her email but where does she sit
    - what's [Gus](person)'s number i mean which room is he in
    - never mind his phone where's his office
    - which floor is dr [Ash](person) on i have her contact details
    - i phoned already where is mrs [Day](person)
    - where i find [Yuki](person) telephone is not necessary
    - i know his extension just not his room where is it
- intent: request+locate
  examples: |
    - tell me [Ron](person)'s room not his email
    - i don't want to ring i want to find [Ivy](person)
    - just give me the office i've got the number
    - i need her email no sorry her office
    - skip the contact info and tell me where [Abe](person) is
    - i'd like to see the [nurse](role) not phone her
- intent: fragment+locate
  examples: |
    - only the room no contact details
    - [Flo](person)'s office not her extension
    - his phone uh no his floor
- intent: request+phone+email
  examples: |
    - i know where [Lou](person) is just give me his contact details
    - i need her phone and email not the room
    - don't tell me the office only number and email
    - can i have [Jay](person)'s email and cell i've been to his desk
    - room i know give please phone and mail
- intent: ask+phone+email
  examples: |
    - what's [Ned](person)'s number and email i don't need his office
    - i've got the room how do i contact her
    - what's his room no sorry his phone and email
- intent: fragment+phone+email
  examples: |
    - email and extension for [Una](person) no need for the floor
    - not fussed about the office just contact details
- intent: request+locate+phone
  examples: |
    - give me [Cal](person)'s room and number but not the email
    - i have her email i need her office and phone
    - skip the email tell me his extension and where he sits
    - i want the [dean](role)'s phone and room no email
- intent: ask+locate+phone
  examples: |
    - where's [Rosa](person) and what's her number i've got her email
    - email bounced so what's his phone and where is he
    - what's her room and email no i mean room and phone
- intent: fragment+locate+phone
  examples: |
    - office and mobile not email
    - no email needed just [Bea](person)'s room and extension
- intent: request+locate+email
  examples: |
    - i need [Viv](person)'s email and office not her phone
    - i've got his number give me the room and email
    - leave the phone just tell me her floor and email
    - please room and mail of [Igor](person) without telephone
- intent: ask+locate+email
  examples: |
    - where does [Sol](person) sit and what's his email i won't ring
    - i know the extension what's her email and room
- intent: fragment+locate+email
  examples: |
    - email and room only no number
    - [Deb](person)'s office and email minus the phone
- intent: request+greet+phone
  examples: |
    - hi i need [Roy](person)'s number not his email
    - hello i've got [Fay](person)'s email can i have her phone
    - morning just the extension for [Stu](person) i know his room
- intent: ask+greet+phone
  examples: |
    - hey what's [Di](person)'s cell i don't need her email
    - excuse me i know where [security](place) is but what's their number
- intent: request+greet+email
  examples: |
    - hello can i get [Art](person)'s email i have his number
    - hi no phone needed just give me [Gail](person)'s email
    - good day i want mail of mr [Kurt](person) not phone
- intent: ask+greet+email
  examples: |
    - hiya what's [Hal](person)'s number oops i mean email
- intent: ask+greet+locate
  examples: |
    - hi where's [Eli](person)'s office i've already got his phone
    - excuse me i don't need a number just where is dr [Gill](person)
    - hello i've emailed [Wes](person) already which room is he in
- intent: request+phone+thank
  examples: |
    - thanks i have the email now give me the number
    - just her extension not the room thanks
    - thank you but i only need his phone not his office
- intent: ask+phone+thank
  examples: |
    - thanks i knew the room what's the number
    - cheers i won't email though what's her mobile
- intent: request+email+thank
  examples: |
    - thanks i won't call can i have the email
    - i'll take [Nia](person)'s email and skip the phone thank you
- intent: ask+email+thank
  examples: |
    - thank you i've got that number what's his email
- intent: fragment+email+thank
  examples: |
    - only the email thanks not the extension
- intent: ask+locate+thank
  examples: |
    - thanks i don't need to ring where's her room
    - i have his email thanks where does he work
- intent: accept+affirm+phone
  examples: |
    - yes but the number not the email
    - yeah just his phone i know the room
    - yes her extension i've got the email already
    - yep no email though only the cell
- intent: accept+affirm+email
  examples: |
    - yes the email but not the phone
    - yeah i have her number just the email
    - yes please only mail no telephone
- intent: accept+affirm+locate
  examples: |
    - yes just the room i don't need to call
    - yeah where is he i've got his details
- intent: reject+deny+phone
  examples: |
    - no not her email her number
    - that's the email i asked for the phone
    - no i know the room i want his extension
    - no i said phone not office
    - you gave me his email i need to ring him
    - no no telephone not mail
    - nope not where she is her mobile
    - wrong thing i wanted [Joy](person)'s number not her room
    - don't take me to him just give me his number
    - no i won't go up what's her extension
- intent: reject+deny+email
  examples: |
    - no not the number the email address
    - that's his phone i wanted his email
    - no i didn't ask for the room i asked for the email
    - sorry no email not extension
    - no i have that number i need [Vic](person)'s email
    - no i ask mail you say phone
    - not her office i said her e-mail
    - no need to walk me there i'll just take her email
- intent: reject+deny+locate
  examples: |
    - no not his number where he sits
    - i didn't want the email i wanted the room
    - no i don't want to phone where is she
    - that's her extension i asked which office
    - no not contact details just [Sid](person)'s floor
    - don't take me just say where it is
    - no need to lead which floor is it
    - i'll find it myself what's the room number
    - no thanks just tell me where the [shop](place) is
    - no don't come with me where's [Kai](person)
    - not necessary you bring me only where is [toilet](place)
    - no i'll go later which room was she in
    - don't bother walking me where's [payroll](department)
- intent: reject+deny+phone+email
  examples: |
    - no not the room his phone and email
    - i didn't ask where i asked for contact details
- intent: reject+deny+locate+phone
  examples: |
    - no not email the room and the number
- intent: reject+deny+locate+email
  examples: |
    - no i wanted office and email not the phone
- intent: reject+deny+directions
  examples: |
    - don't take me just tell me the way
    - no need to come along how do i get there
    - i'll walk myself just give me the route
    - no stay here and tell me how to get to the [cafe](place)
    - you don't have to lead me what's the way to room [8](code)
    - no i go alone only explain the way
    - don't walk me there just point me in the right direction
    - nah i can manage how do i get to [sales](department)
    - no escort thanks just directions to the [lift](place)
    - i'd rather go on my own which way do i turn
    - no don't move just describe the route
    - i don't need a guide just show me the way
    - no thank you how do i get to her office myself
- intent: request+deny+directions
  examples: |
    - tell me the way to the [gym](place) but don't take me
    - give me directions i'll go by myself
    - just say how to get there no need to come
    - explain the route to suite [5](code) you can stay put
- intent: ask+deny+directions
  examples: |
    - how do i get to the [library](place) you needn't come
    - what's the way to [May](person)'s office i'll walk there alone
- intent: ask+deny+locate
  examples: |
    - where's the [canteen](place) i don't need taking
    - what floor is [Guy](person) on i'll make my own way
- intent: request+deny+locate
  examples: |
    - just tell me where room [26](code) is don't lead me
- intent: reject+deny+directions+distance
  examples: |
    - don't take me just tell me the way and how far
- intent: reject+deny+distance
  examples: |
    - no need to guide me how far is it though
- intent: reject+deny+locate+directions
  examples: |
    - i'll go alone where is it and how do i get there
- intent: reject+deny+directions+thank
  examples: |
    - thanks a lot but don't come just tell me the way
- intent: request+directions
  examples: |
    - take me to the [pool](place) actually just tell me the way
    - i know the floor i just need directions
- intent: request+guide
  examples: |
    - don't give me directions just take me there
    - tell me the way no actually walk me to it
- intent: ask+directions
  examples: |
    - i know it's room [9](code) but how do i get there
