# Several details about one subject, or one wanted and another refused. Model-written.
version: "3.1"
nlu:
- intent: ask+phone+email
  examples: |
    - what's [Ana](person)'s phone and email
    - how can I contact [Tom Reed](person)
    - how do I get in touch with dr [Okafor](person)
    - how can I reach her
    - what are [Mei Lin](person)'s contact details
    - what's the email and number for [finance](department)
    - how do I get hold of the [caretaker](role)
    - What's the best way to contact Mrs. [Doyle](person)?
    - what's his number and what's his email
    - how to contact [Nair](person) sir
    - what are the contact details
    - how does one reach the [archive](place) by phone or mail
    - what's the contact info for room [2.20](code)
    - how can I call or write to [Olga](person)
    - what is mobile number and mail id of [Raj](person)
    - how do I contact them
    - I met her at a conference last spring and promised to follow up but lost the card so how do I get in touch with [Lena Voss](person)
    - how do I reach [Sam](person) in [legal](department)
    - what contact information do you have for [Kofi](person)
    - I'm moving abroad next month and there will be loose ends to tie up so how can I contact [Ana](person) from there
    - we'd like to hire the hall for a wedding next summer and have lots of questions how do we get in touch with [events](department)
    - my mother is being discharged on friday and I live quite far away so what are the contact details of the [case worker](role)
    - the form has two boxes here one for telephone and one for email so what do I put for mr [Reed](person)
    - she's never at her desk when I come by and I've tried four times now so how else can I reach [Mei](person)
    - I must inform him about a change in the shipment and it is quite urgent so what is phone and mail of [Raj Cole](person)
    - how can [Olga](person) be contacted
    - what ways are there to reach the [librarian](role)
    - how do people usually get hold of [Ben](person)
    - what's her e-mail and her direct line
    - how I can contact with [Kofi](person)
    - what are the coordinates of [Lena](person) I mean phone and email
    - what's the contact for the [theatre](place)
    - how do I reach out to [Ivan](person)
    - what are [Pete](person)'s details for getting in touch
    - what's um the number and the uh email for [Nina](person)
- intent: ask+phone+email+unnamed
  examples: |
    - how can I get a hold of somebody
- intent: request+phone+email
  examples: |
    - give me [Ben Cole](person)'s contact details
    - I need the phone and email of [Ivan](person)
    - can I have her email and her number
    - I'd like to get in touch with [housing](department)
    - I want to contact the [director](role)
    - please share contact details of [Shah](person) madam
    - could you give me both the extension and the e-mail for mr [Sato](person)
    - I need to reach [Nina](person)
    - tell me how to contact him
    - get me a number or an email for [Omar](person)
    - I need to get ahold of [Pete](person)
    - I'd like the [pharmacy](place)'s contact information
    - we're organising a reunion for everyone who graduated that year and I'd love to have professor [Haas](person)'s contact details
    - i need [eva holt](person) contact detials
    - I want to ring [Hugo](person) and then email him
    - I'm putting together the emergency sheet for the school trip and I need a phone number and an email for the [head teacher](role)
    - my solicitor has asked me to find out how she can contact the [planning](department) department so could you give me their details
    - I don't mind whether I ring or write as long as somebody answers so give me both for [Omar Berg](person)
    - we have a painting in the attic that might be of interest and I'd like to get in touch with the [curator](role) about it
    - I can't wait any longer because my bus goes at ten past so just give me dr [Holt](person)'s contact details
    - look up contact information for [Eva](person)
    - I want [Hugo](person)'s number as well as his email
    - gimme her contacts
    - kindly do the needful and provide phone and mail id of the [warden](role)
    - I need some way of reaching [Tina](person)
    - let me have the mail and the mobile for [Carl](person)
    - Please provide the contact particulars of Ms. [Doyle](person).
    - I'd like contact details
    - read me the telephone and e-mail of room [K 3](code)
    - I have to get hold of [maintenance](department)
    - can I get [Dana](person)'s email oh and her phone too
    - I don't need the room just the phone and email of [Lara](person)
- intent: request+phone+email+unnamed
  examples: |
    - I need to contact someone
- intent: check+phone+email
  examples: |
    - do you have contact details for [Tina](person)
    - is there a way to contact [Carl Roth](person)
    - does she have a phone or an email
    - have you got an email and a number for the [clinic](place)
    - do you know how I can reach the [registrar](role)
    - is there any contact info for [catering](department)
    - can I get in touch with him somehow
    - I left my details last week but nobody ever came back to me so is there a number and an email for [Paul Sato](person)
    - he did some work for us years ago and we'd like to use him again do you have contact details for [Abel](person)
    - can [Ida](person) be reached by phone or email
    - does the [nursery](place) have a phone and an email
    - any way of contacting [Zoe](person)
    - are her contact details listed
- intent: fragment+phone+email
  examples: |
    - [Dana Fox](person) contact details
    - phone and email
    - her contact info
    - email and number for [Paul](person)
    - contact [admissions](department)
    - his email and extension please
    - [Ida](person) phone email
    - contacts of the [dean](role)
    - and their contact details
    - both phone and mail
    - mail and mobile [Rosa](person)
    - contact information for room [9.1](code)
    - telephone plus e-mail of dr [Roth](person)
    - contact details please
    - number email both for [Finn](person)
    - ways to reach the [chaplain](role)
- intent: state+phone+email
  examples: |
    - I'm trying to get in touch with [Zoe Hart](person)
    - I'm looking for [Abel](person)'s contact details
    - I don't have a number or an email for her
    - I've been trying to get hold of the [planning officer](role) for three weeks now about the extension to my garage
    - I promised my manager that I would come back with a phone number and an email address for [Uma Fox](person)
    - I'm trying to reach [Max](person)
    - I've mislaid [Gail](person)'s contact details
    - I was told to contact the [safeguarding lead](role)
- intent: ask+locate+phone
  examples: |
    - where is [Rosa](person) and what's her number
    - what's [Finn](person)'s room and extension
    - which floor is mr [Tan](person) on and how can I ring him
    - what's his number and where does he sit
    - where's the [help desk](place) and what's its phone number
    - where do I find the [porter](role) and what do I dial if he's not there
    - What are the office and phone number of [Uma Rao](person)?
    - where is [payroll](department) and what number are they on
    - where's room [4.01](code) and what's the extension there
    - I've got a trolley full of samples that need to stay cold so where is the [pathology lab](place) and what's their number
    - in case I get lost on the way which I usually do what's [Leo](person)'s number and which room is he in
    - I'm a bit early and she may not be expecting me yet so where's [Aya Hart](person)'s office and what's her extension
    - which office is the [coroner](role) in and what's the telephone
    - what's [Nora](person)'s phone and floor
    - where's he based and how do I call him
    - where is [Phil](person) sitting and what is his mobile
    - what's the number of the [creche](place) and where is it
    - wheres [beth](person) and whats her extention
- intent: request+locate+phone
  examples: |
    - give me [Max](person)'s office and phone
    - tell me where she sits and her number
    - I need the room and the extension for dr [Weiss](person)
    - can you tell me [Gail](person)'s number and which floor she's on
    - kindly tell cabin and mobile number of [Iyer](person)
    - I've got a fridge on the truck for [Leo Marx](person) so I need to know where he is and a number to ring him on
    - I'm the engineer for the boiler and I was told to check in first so give me the [site manager](role)'s room and phone number
    - my appointment letter got soaked in the rain and I can't read any of it so I need dr [Tan](person)'s room and telephone
    - find [Ali](person) and give me his number
    - I want to know where [Greta](person) is and how to ring her
    - let me have the floor and extension for [audit](department)
    - I need her phone and also her room number
    - tell me where the [porter](role) is plus his phone
    - no email needed just give me [Nils](person)'s office and number
- intent: fragment+locate+phone
  examples: |
    - [Aya](person) room and phone
    - her office and number
    - extension and location of the [nurse](role)
    - room and telephone please
    - phone and whereabouts of [Dev](person)
    - parcel for [Otto](person) room and number please
    - [legal](department) floor and phone
    - his number and where he sits
- intent: state+locate+phone
  examples: |
    - I'm here to see [Nora](person) and I need her number too
    - I have a parcel for [Phil Ames](person) and I'd like to ring him first
    - I'm looking for [Yusuf](person)'s office and phone number
    - I've a meeting with [Noah](person) at four and in case he's wandered off I could do with his mobile as well
    - I'm here for [Sara](person) but I don't have her room or her number
- intent: check+locate+phone
  examples: |
    - do you know where [Beth](person) sits and what her extension is
    - have you got a room and a number for the [chaplain](role)
    - is there an office and a phone listed for [Tess](person)
    - do you know his extension and his floor
- intent: ask+locate+email
  examples: |
    - where is [Ali Khan](person) and what's his email
    - what's her office and e-mail
    - what's [Greta](person)'s email and which room is she in
    - where's the [library](place) and how do I email them
    - which floor is [research](department) on and what's their mail address
    - where does the [tutor](role) sit and how can I write to him
    - my thesis draft is finally done and I want to leave a copy and send the file so what are dr [Amin](person)'s room and email
    - I want to slip a card under her door and then send a proper message later so where's [Ines](person)'s office and what's her email
    - I have to hand in one paper copy and one by email so where does professor [Kim](person) sit and what's his address
    - what's the mail id and cabin of [Mara](person) madam
    - where's the [careers office](place) and what's the email
    - which room is she in and how do I email her
    - what's [Jake](person)'s e-mail and where would I find him
- intent: request+locate+email
  examples: |
    - give me the email and room of [Noah](person)
    - I need his office and his mail id
    - could you tell me where to find [Sara Kim](person) and also her email address
    - I'd like to email mr [Boyd](person) and know where his office is
    - I'm starting on monday and want to introduce myself beforehand so could you give me the email and office of my manager [Vic](person)
    - find me [Emil](person)'s room and email address
    - I want the floor and the email for [grants](department)
    - tell me her e-mail and where her desk is
    - I won't be phoning so just give me the room and email for [Asha](person)
- intent: fragment+locate+email
  examples: |
    - [Tess](person) office and email
    - email plus room number
    - his floor and e-mail
    - location and mail of the [print shop](place)
    - mail and office of mr [Lund](person)
    - [Bo](person) where and what email
    - her email and her room too
- intent: state+locate+email
  examples: |
    - I'm looking for [Dev](person) and also his email
    - I have a meeting with [Otto Lenz](person) and need his email for the slides
- intent: check+locate+email
  examples: |
    - do you have the office and email for [Ines](person)
    - do you know her email and where she works
    - is there an email and a room for the [counsellor](role)
- intent: ask+locate+phone+email
  examples: |
    - what's [Mara](person)'s room phone and email
    - where is [Jake](person) and how can I contact him
    - what are her office number and contact details
    - where's [IT](department) and how do I get in touch with them
    - what's the email the extension and the floor for the [bursar](role)
    - how do I reach professor [Ito](person) and where does she sit
    - I'm new and she's going to be my mentor for the next six months so where does [Maya](person) sit and how do I contact her
    - what details do you have for [Dan](person) room phone email all of it
    - where is the [surgery](place) and what are its phone and email
    - what's his office what's his number and what's his mail
- intent: request+locate+phone+email
  examples: |
    - give me everything you have on [Vic Lowe](person)
    - I need all of [Emil](person)'s details
    - tell me his room his number and his email
    - can I have the office and contact details of mrs [Quinn](person)
    - I'd like the full details for [Bo](person) phone mail room the lot
    - I'm filling in this visitor form and it wants the host's room telephone and email so please give me those for [Maya Roy](person)
    - I'm updating our supplier records and everything we have is out of date so I need the office phone and email of [Erik Boyd](person)
    - give me all the information you've got for [Cleo](person)
    - I want everything on the [director](role) room number email
    - read me [Ruth](person)'s whole entry
    - tell me where to find [Theo](person) and how to reach him
    - can I get all three for her room phone and mail
- intent: fragment+locate+phone+email
  examples: |
    - [Dan](person) office phone email
    - all her details
    - room number and contact info for dr [Silva](person)
    - email phone and location
    - everything for [Lars](person) please
    - full details of dr [Quinn](person)
    - [support](department) location phone and email
- intent: check+locate+phone+email
  examples: |
    - do you have a room a number and an email for [Erik](person)
    - do you know where the [curator](role) is and how to contact her
- intent: state+locate+phone+email
  examples: |
    - I'm looking for [Cleo](person) and I could use her contact details as well
- intent: ask+locate+describe
  examples: |
    - who is [Ruth Ames](person) and where does she sit
    - who's the [head](role) of [sales](department) and where can I find them
    - what does [Theo](person) do and which office is he in
    - what is room [1.10](code) and where is it
    - who runs [security](department) and what floor are they on
    - there's a name on my letter that I don't recognise at all so who is [Jin Ames](person) and where's her office
    - what's the [Maple Room](place) and which floor is it on
    - where does [Alma](person) sit and what's her job
- intent: ask+phone+describe
  examples: |
    - who is the [manager](role) and what's their number
    - what's [Lars](person)'s job and extension
    - who heads [radiology](department) and how do I ring them
    - the heating in our classroom has been off for three days so who's in charge of [estates](department) and what's their extension
    - who is [Gus](person) and how do I call him
- intent: ask+email+describe
  examples: |
    - who's in charge of [events](department) and what's their email
    - what's her title and her email address
    - I'd like to make a formal request about my records so who is the [data protection officer](role) and what's their email
- intent: request+email+describe
  examples: |
    - tell me what [Jin](person) does and give me his email
- intent: ask+phone+email+describe
  examples: |
    - who is the [safety officer](role) and how do I contact them
    - who leads [marketing](department) and how can I get in touch
- intent: request+locate+phone+email+describe
  examples: |
    - tell me who [Alma](person) is where she sits and how to contact her
- intent: ask+phone+directions
  examples: |
    - what's [Gus](person)'s number and how do I get to his office
    - how do I get to the [lab](place) and what's the phone there
- intent: ask+email+directions
  examples: |
    - what's the way to [Wes](person)'s room and what's his email
- intent: ask+locate+directions
  examples: |
    - where is [Hana](person)'s office and how do I get there
    - which room is the [dean](role) in and which way do I go
    - I've never been in this part of the hospital before so what floor is dr [Silva](person) on and how do I get there
    - where's [Hana](person) and what's the quickest way
- intent: request+phone+guide
  examples: |
    - give me [Rob](person)'s number and take me to him
    - take me to her office and tell me her extension
- intent: request+email+guide
  examples: |
    - walk me to [Pia](person) and give me her email on the way
- intent: request+locate+guide
  examples: |
    - tell me where [Cody](person) is and take me there
    - find [Cody](person)'s office and lead the way
- intent: request+phone+email+guide
  examples: |
    - I need [Amy](person)'s contact details and then lead me to her
- intent: request+phone+email+directions
  examples: |
    - give me directions to [accounts](department) and their contact details
- intent: request+phone
  examples: |
    - I don't need the email just give me [Neil](person)'s number
    - give me her phone not her email
    - I know where [Fay](person) sits I only need the extension
    - skip the room and tell me his number
    - please don't read out the email because I'll never remember it just give me a phone number for [Amy](person)
    - I'm not going up there I just want to ring [Neil](person)
    - forget email I need the [vet](role)'s phone
    - I want to call [Fay](person) not write to her
- intent: ask+phone
  examples: |
    - I already have his email what's his phone
    - [Iris](person) never answers emails so what's her number
    - I went to her office and it was locked what's her extension
    - email is too slow for this because the lorry is here now so what's the phone number for [Iris](person)
    - room I know what's the extension
- intent: fragment+phone
  examples: |
    - [Edda](person)'s number not the email
    - only the phone no mail
- intent: request+email
  examples: |
    - I don't want to call [Cal](person) I want to email him
    - give me the email for [Rita](person) not the number
    - I hate phoning people so just tell me the [clerk](role)'s email
    - I've lost my voice and can barely whisper so a phone number is no good give me the email for [Cal](person)
    - leave out the phone just tell me her email
    - I don't need to see [Rita](person) I only want her email
- intent: ask+email
  examples: |
    - I've got her number already what's her email
    - nobody picks up the phone in [billing](department) what's their email
    - I've been up to his office twice and rung his phone all morning without any luck so what's [Ken](person)'s email
    - never mind where she sits what's her email
- intent: fragment+email
  examples: |
    - [Ken](person)'s email rather than his phone
    - just the email no need for the room
- intent: ask+locate
  examples: |
    - I have [Ola](person)'s number but where does she sit
    - I don't need his email where's his office
    - I've got her phone and her email from the website but it doesn't say anything about rooms so where is [Sue](person)
    - I'm not going to ring him where's his desk
- intent: request+locate
  examples: |
    - I don't want to phone [Tim](person) I want to see him
    - no need for contact details just tell me where dr [Mehta](person) is
- intent: state+locate
  examples: |
    - I've emailed and phoned with no luck so now I'm here to see [Sue Park](person) in person
- intent: ask+greet+phone+email
  examples: |
    - hi how can I get in touch with [Igor](person)
    - good morning what's the phone and email of the [registry](place)
    - hello how do I contact the [head](role) of [music](department)
- intent: request+greet+phone+email
  examples: |
    - hey I need contact details for [Lara Gill](person)
    - Hello, could I have Mr. [Pratt](person)'s email and telephone?
- intent: ask+greet+locate+phone
  examples: |
    - hello where's [Nils](person) and what's his extension
- intent: state+greet+locate+phone
  examples: |
    - hi I've a delivery for [Asha](person) and need her number as well
- intent: request+greet+locate+email
  examples: |
    - good afternoon please tell me [Joe](person)'s room and email
- intent: request+greet+locate+phone+email
  examples: |
    - hi there can I get the office phone and email for [Cara Bell](person)
- intent: ask+phone+email+thank
  examples: |
    - thanks and how do I reach him
    - thank you what are the contact details for [estates](department)
- intent: fragment+phone+email+thank
  examples: |
    - great thanks and her number and email
- intent: ask+locate+phone+thank
  examples: |
    - cheers what's his room and phone
- intent: request+locate+email+thank
  examples: |
    - I'd like [Liam](person)'s email and office thank you
- intent: accept+affirm+phone+email
  examples: |
    - yes phone and email please
    - yeah how do I contact her
    - yes give me his contact details
- intent: accept+affirm+locate+phone
  examples: |
    - yes that one where is he and what's his number
- intent: accept+affirm+locate+email
  examples: |
    - yep her room and email
- intent: accept+affirm+phone+guide
  examples: |
    - yes take me there and tell me her number too
- intent: reject+deny+phone+email
  examples: |
    - no I want both the number and the email
    - no thanks just the contact details
    - not the room I asked how to contact him
- intent: reject+deny+locate+phone
  examples: |
    - no not email I need her office and phone
- intent: reject+deny+locate+email
  examples: |
    - no the room and the email
- intent: request+phone+describe
  examples: |
    - give me the name and number of the [first aider](role)
- intent: fragment+email+describe
  examples: |
    - name and email of the [head](role) of [drama](department)
- intent: fragment+phone+email+describe
  examples: |
    - [Wes](person)'s job title and contact details
- intent: request+phone+directions
  examples: |
    - tell me the way to [Rob](person)'s office and his number in case I get lost
- intent: request+email+directions
  examples: |
    - I need directions to the [registry](place) and their email
- intent: request+locate+phone+guide
  examples: |
    - tell me [Pia](person)'s room and extension then walk me over
- intent: check+phone
  examples: |
    - I've got the email for [Edda](person) but is there a phone as well
- intent: check+email
  examples: |
    - instead of a phone number do you have an email for [Ola](person)
- intent: fragment+locate
  examples: |
    - [Igor](person)'s room not his extension
