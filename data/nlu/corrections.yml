# Self-corrections within a turn, and names that are not the subject. Model-written.
version: "3.1"
nlu:
- intent: ask+locate
  examples: |
    - where is [Tom]{"entity": "person", "role": "rejected"} sorry [Tim](person)
    - where's [Ana Ruiz]{"entity": "person", "role": "rejected"} no wait [Ana Diaz](person)
    - where is room [2.14]{"entity": "code", "role": "rejected"} I mean [2.41](code)
    - where's the [library]{"entity": "place", "role": "rejected"} uh no the [archive](place)
    - which floor is [sales]{"entity": "department", "role": "rejected"} or rather [marketing](department) on
    - where's the [toilet](place) on the [first floor]{"entity": "floor", "role": "rejected"} no the [second floor](floor)
    - where does dr [Haas](person) sit not dr [Hall]{"entity": "person", "role": "rejected"}
    - where is the [manager]{"entity": "role", "role": "rejected"} I mean the [director](role)
    - where can I find [Mei](person) in [legal]{"entity": "department", "role": "rejected"} sorry in [tax](department)
    - where's [B 12](code) not [B 20]{"entity": "code", "role": "rejected"}
    - where is [Kofi]{"entity": "person", "role": "rejected"} oh hang on he left didn't he where's [Lena](person)
    - I'm [Raj]{"entity": "person", "role": "aside"} where is [Olga](person)
    - my name is [Ben Cole]{"entity": "person", "role": "aside"} where do I find mrs [Doyle](person)
    - [Ivan]{"entity": "person", "role": "aside"} sent me where's the [workshop](place)
    - I've just come from [radiology]{"entity": "department", "role": "aside"} where is the [pharmacy](place)
    - [reception]{"entity": "place", "role": "aside"} told me to ask you where [Pete](person) sits
    - I was in room [1.02]{"entity": "code", "role": "aside"} and they sent me away where's [Nina](person)
    - I'm the new [intern]{"entity": "role", "role": "aside"} where's [HR](department)
    - where's [Omar](person) I'm his sister [Eva]{"entity": "person", "role": "aside"}
    - I went all the way up to the [fifth floor]{"entity": "floor", "role": "aside"} and a man there said it had moved so where is [payroll](department) now
    - where's the [seminar room](place) dr [Sato]{"entity": "person", "role": "aside"} said it was near here
    - I've just dropped my wife off in [maternity]{"entity": "department", "role": "aside"} and she's left her bag with me by mistake where's the [cloakroom](place)
    - where is room [five oh two]{"entity": "code", "role": "rejected"} hang on I'm holding the paper upside down it's [two oh five](code)
    - professor [Cole]{"entity": "person", "role": "aside"} suggested that I have a chat with one of her postdocs about the data so where does [Olga](person) sit
    - where's the the [sports hall]{"entity": "place", "role": "rejected"} no no no the [dining hall](place)
- intent: state+locate
  examples: |
    - I'm here to see [Sam]{"entity": "person", "role": "rejected"} no sorry [Pam](person)
    - I have a meeting with mr [Fox]{"entity": "person", "role": "rejected"} actually it's ms [Roth](person) now
    - I'm looking for [Hugo](person) not [Hugh]{"entity": "person", "role": "rejected"}
    - parcel's for [Tina]{"entity": "person", "role": "rejected"} oh no that's the sender it's for [Carl](person)
    - I'm looking for room [three ten]{"entity": "code", "role": "rejected"} scratch that [three twelve](code)
    - my appointment was with dr [Amin]{"entity": "person", "role": "rejected"} but she's off sick so they've put me down with dr [Ng](person) instead
    - I'm [Dana Hart]{"entity": "person", "role": "aside"} and I'm here to see [Paul](person)
    - my name's [Ida]{"entity": "person", "role": "aside"} I have an interview with [Lee Kerr](person)
    - this is [Zoe]{"entity": "person", "role": "aside"} from Acme I'm meeting [Abel](person)
    - I'm from DHL with a package for [Rosa](person)
    - myself [Anil Rao]{"entity": "person", "role": "aside"} I have come to meet the [principal](role)
    - [Finn]{"entity": "person", "role": "aside"} told me to ask for [Uma](person)
    - I have a ten o'clock with [Max](person) the name's [Gail Marx]{"entity": "person", "role": "aside"}
    - I'm [Leo]{"entity": "person", "role": "aside"}'s mum I'm looking for miss [Tan](person)
    - dr [Weiss]{"entity": "person", "role": "aside"} referred me to [cardiology](department) and I'm trying to find it
    - we're from Northfield Plumbing here for the [caretaker](role)
    - I'm covering for [Aya]{"entity": "person", "role": "aside"} this week and she left me a note saying that I should go and see [Nora Adler](person) first thing
    - I'm a [student]{"entity": "role", "role": "aside"} of professor [Ito]{"entity": "person", "role": "aside"} and I'm looking for the [dean](role)
    - it's [Phil]{"entity": "person", "role": "aside"} here I'm looking for someone
    - I've got an appointment at half past with mrs [Lane]{"entity": "person", "role": "rejected"} no I tell a lie that was last week today it's mr [Lyle](person)
    - my name is [Ana Sousa]{"entity": "person", "role": "aside"} I'm from the translation agency and I'm supposed to be interpreting for dr [Reed](person) this morning
    - the man at the [gatehouse]{"entity": "place", "role": "aside"} waved me through and said that I should ask in here for [Tom Beck](person)
    - I'm standing in for [Mei]{"entity": "person", "role": "aside"} who normally does this route and I've got a crate for the [kitchen](place)
    - I'm here for [Raj](person) well I said [Roy]{"entity": "person", "role": "rejected"} at the gate but that was wrong
- intent: request+locate
  examples: |
    - find [Beth]{"entity": "person", "role": "rejected"} I mean [Bess](person)
    - I need the [cafe]{"entity": "place", "role": "rejected"} sorry I mean I need to find the [canteen](place)
    - tell me where [Ali](person) is not [Alex]{"entity": "person", "role": "rejected"}
    - [Greta]{"entity": "person", "role": "aside"} said I should see [Noah](person) can you tell me where he is
    - I'm [Sara Kim]{"entity": "person", "role": "aside"} from [finance]{"entity": "department", "role": "aside"} and I need to find room [6.1](code)
    - I'd like to see mr [Boyd](person) my name is [Tess]{"entity": "person", "role": "aside"}
- intent: fragment+locate
  examples: |
    - [Dev]{"entity": "person", "role": "rejected"}'s office no [Otto](person)'s office
    - [Ines Lund]{"entity": "person", "role": "aside"} here for [Mara](person)
    - delivery from [Jake]{"entity": "person", "role": "aside"} for [Vic](person)
    - [Emil]{"entity": "person", "role": "aside"} to see dr [Faber](person)
- intent: check+locate
  examples: |
    - do you know where [Bo]{"entity": "person", "role": "rejected"} er [Mo](person) sits
    - is the [gym](place) on [level 2]{"entity": "floor", "role": "rejected"} I mean [level 3](floor)
    - I'm [Maya]{"entity": "person", "role": "aside"} do you know where [Dan](person)'s office is
- intent: ask+phone
  examples: |
    - what's [Erik]{"entity": "person", "role": "rejected"}'s number sorry [Erika](person)'s
    - what's the extension for [billing]{"entity": "department", "role": "rejected"} no for [collections](department)
    - what's the phone in [4.02]{"entity": "code", "role": "rejected"} make that [4.03](code)
    - what's the number of [Cleo](person) not [Ruth]{"entity": "person", "role": "rejected"} the other lady
    - what's the email I mean the phone number for [Theo](person)
    - I'm [Lars]{"entity": "person", "role": "aside"} what's [Jin](person)'s number
    - [Alma]{"entity": "person", "role": "aside"} asked me to ring [Gus](person) what's his extension
    - I'm over from the [warehouse]{"entity": "place", "role": "aside"} what's the number for [IT](department)
    - what's the [nurse](role)'s phone I'm [Wes]{"entity": "person", "role": "aside"}'s father
    - what's the number on the [second floor]{"entity": "floor", "role": "rejected"} sorry the [first floor](floor) for the [nurses station](place)
- intent: request+phone
  examples: |
    - give me [Hana]{"entity": "person", "role": "rejected"}'s phone actually no give me [Rob](person)'s
    - I need to call the [porter]{"entity": "role", "role": "rejected"} or no better the [electrician](role)
    - I'd like the number for [Pia Kurz](person) sorry I said [Mia]{"entity": "person", "role": "rejected"} before
    - this is [Cody Wu]{"entity": "person", "role": "aside"} I need a number for [Amy](person)
    - my boss [Neil]{"entity": "person", "role": "aside"} wants the phone number of [Fay](person) can I have it
    - I'm with Baxter and Sons and my colleague [Iris]{"entity": "person", "role": "aside"} normally deals with this but she's away so I need [Edda](person)'s number
    - can I have [Cal](person)'s room uh no his extension
    - I work for [Ben Holt]{"entity": "person", "role": "aside"} over at the other site and he's asked me to get a phone number for [Kofi](person)
    - could you give me the extension for [Lena]{"entity": "person", "role": "rejected"} oh wait she's on maternity leave isn't she make it [Ivan](person) instead
    - I need the number for [parking]{"entity": "department", "role": "rejected"} or no I suppose it's really [permits](department) that I should be ringing
- intent: fragment+phone
  examples: |
    - number for [Rita]{"entity": "person", "role": "rejected"} no [Anita](person)
    - phone of the [lab]{"entity": "place", "role": "rejected"} oops the [clinic](place)
    - [Ken]{"entity": "person", "role": "aside"} speaking [Ola](person)'s extension please
- intent: check+phone
  examples: |
    - do you have a number for mrs [Park]{"entity": "person", "role": "rejected"} I mean mrs [Clark](person)
    - I got your name from [Sue]{"entity": "person", "role": "aside"} do you have a phone number for [Igor](person)
- intent: ask+email
  examples: |
    - what's the email of [Lara]{"entity": "person", "role": "rejected"} wait no of [Nils](person)
    - how do I email professor [Klein]{"entity": "person", "role": "rejected"} pardon me professor [Stein](person)
    - what's [Asha](person)'s number no sorry her email
    - my name is [Joe Frost]{"entity": "person", "role": "aside"} what is the email for [admissions](department)
    - [Cara]{"entity": "person", "role": "aside"} said to write to the [curator](role) what's the address
    - what's the mail id of [Ravi](person) I am [Priya]{"entity": "person", "role": "aside"} from Pune office
    - dr [Berg]{"entity": "person", "role": "aside"} wants me to forward my results to a specialist here so what's the email address for dr [Sato](person)
- intent: request+email
  examples: |
    - give me the email for [Liam]{"entity": "person", "role": "rejected"} hmm actually for [Suki](person)
    - I want to write to [housing](department) not [planning]{"entity": "department", "role": "rejected"}
    - I need to phone no email [Bea](person)
    - I'm [Kurt]{"entity": "person", "role": "aside"} a friend of [Gwen]{"entity": "person", "role": "aside"} and I'd like [Stan](person)'s email
    - the lady at the [ticket desk]{"entity": "place", "role": "aside"} said you could give me the email of the [events manager](role) so can I have it please
    - I'm [Pete Marsh]{"entity": "person", "role": "aside"} I was a student here in the nineties and I'd like to email the [alumni officer](role)
    - I want the email of the [head](role) of [science]{"entity": "department", "role": "rejected"} sorry I'm getting muddled I mean of [maths](department)
- intent: fragment+email
  examples: |
    - email of [Moira]{"entity": "person", "role": "rejected"} sorry sorry [Maura](person)
    - [Yara](person)'s email not [Chad]{"entity": "person", "role": "rejected"}'s
- intent: check+email
  examples: |
    - is there an email for room [A 5]{"entity": "code", "role": "rejected"} I mean [A 6](code)
    - I work with [Femi]{"entity": "person", "role": "aside"} do you have [Nat](person)'s email
- intent: ask+phone+email
  examples: |
    - how do I contact [Vera]{"entity": "person", "role": "rejected"} or actually [Milo](person)
    - I'm [Dora Webb]{"entity": "person", "role": "aside"} from the Gazette how can I reach the [press officer](role)
    - my neighbour [Nina]{"entity": "person", "role": "aside"} used you last year and was very happy so how would I get in touch with [Omar Fox](person)
- intent: request+phone+email
  examples: |
    - I need contact details for [Axel]{"entity": "person", "role": "rejected"} no that's wrong for [Ewa](person)
    - [Hal]{"entity": "person", "role": "aside"} recommended that I get in touch with [Ron](person) can you give me his details
- intent: ask+locate+phone
  examples: |
    - I'm [Lucy]{"entity": "person", "role": "aside"} where's [Bert](person) and what's his number
    - what's the room and extension of [Jill]{"entity": "person", "role": "rejected"} sorry of [Will](person)
- intent: request+guide
  examples: |
    - take me to [Zed]{"entity": "person", "role": "rejected"} no to [Abe](person)
    - take me to the [third floor]{"entity": "floor", "role": "rejected"} I mean the [fourth floor](floor)
    - bring me to the [chapel](place) not the [cafe]{"entity": "place", "role": "rejected"}
    - lead me to room [12]{"entity": "code", "role": "rejected"} uh [21](code)
    - go to the [lift]{"entity": "place", "role": "rejected"} actually the [stairs](place)
    - I'm [Kai]{"entity": "person", "role": "aside"} please take me to [Bree](person)
    - [Sven]{"entity": "person", "role": "aside"} said you'd walk me to the [boardroom](place) so let's go
    - I've finished with dr [Owen]{"entity": "person", "role": "aside"} now show me to the [exit](place)
    - could you take me to the [lecture theatre]{"entity": "place", "role": "rejected"} actually no there's still time so take me to the [cafe](place)
    - I'm [Eva]{"entity": "person", "role": "aside"}'s grandad and I've come for the concert could you show me to the [main hall](place)
- intent: ask+directions
  examples: |
    - how do I get to [C 3]{"entity": "code", "role": "rejected"} sorry [D 3](code)
    - which way to the [east wing]{"entity": "place", "role": "rejected"} no the [west wing](place)
    - how do I get to [Tara](person)'s office not [Ugo]{"entity": "person", "role": "rejected"}'s
    - I came in by the [car park]{"entity": "place", "role": "aside"} how do I get to the [auditorium](place)
    - [Remy]{"entity": "person", "role": "aside"} sent me down how do I get to [X-ray](place)
    - I'm [Gia]{"entity": "person", "role": "aside"} which way is mr [Reid](person)'s room
    - they told me in room [0.12]{"entity": "code", "role": "aside"} that I'm in completely the wrong place so how do I get to [immigration](department)
- intent: ask+distance
  examples: |
    - how far is the [gym]{"entity": "place", "role": "rejected"} I mean the [pool](place)
    - I've walked here from [ward nine]{"entity": "place", "role": "aside"} how far is the [canteen](place)
- intent: ask+describe
  examples: |
    - who is [Amir]{"entity": "person", "role": "rejected"} sorry [Samir](person)
    - who's the [head](role) of [sales]{"entity": "department", "role": "rejected"} no of [service](department)
    - what's on [level 5]{"entity": "floor", "role": "rejected"} I mean [level 6](floor)
    - what does [Lotte](person) do not [Lottie]{"entity": "person", "role": "rejected"}
    - I'm [Jon]{"entity": "person", "role": "aside"} from the auditors who is the [finance director](role)
    - [Ed]{"entity": "person", "role": "aside"} mentioned somebody called [Lou Bose](person) who is that
    - I keep getting copied on messages from [Hugo]{"entity": "person", "role": "rejected"} no not him from [Hugh Roth](person) who is he
- intent: ask+occupants
  examples: |
    - who's in room [3.04]{"entity": "code", "role": "rejected"} no [3.05](code)
    - who works in [design]{"entity": "department", "role": "rejected"} rather in [research](department)
    - I'm [Jo]{"entity": "person", "role": "aside"} the new [cleaner]{"entity": "role", "role": "aside"} who sits in [2.2](code)
    - [Ana]{"entity": "person", "role": "aside"} wants to know who's on the [top floor](floor)
- intent: check+presence
  examples: |
    - is [Tom Lutz]{"entity": "person", "role": "rejected"} sorry [Tom Katz](person) in today
    - I'm [Mei]{"entity": "person", "role": "aside"} is dr [Berg](person) free
    - [Raj]{"entity": "person", "role": "aside"} sent me is [Olga](person) back yet
    - it's [Tina Hart]{"entity": "person", "role": "aside"} from the auditors I know we said tomorrow but is [Carl](person) in by any chance
- intent: request+call
  examples: |
    - tell [Ben](person) that [Kofi]{"entity": "person", "role": "aside"} is here
    - call [Lena]{"entity": "person", "role": "rejected"} no call [Ivan](person) for me
    - can you let mrs [Holt](person) know that mr [Shaw]{"entity": "person", "role": "aside"} has arrived
    - I'm [Pete Voss]{"entity": "person", "role": "aside"} please ring [Nina](person) and say I'm downstairs
    - message [Omar](person) that the parcel from [Eva]{"entity": "person", "role": "aside"} came
    - please let [Dana](person) know that [Paul]{"entity": "person", "role": "aside"} and [Ida]{"entity": "person", "role": "aside"} from the bank are waiting down in the lobby
- intent: request+book
  examples: |
    - book room [1.1]{"entity": "code", "role": "rejected"} no [1.2](code) for me
    - my name is [Sam Ward]{"entity": "person", "role": "aside"} and I'd like to make an appointment with the [notary](role)
    - reserve the [studio](place) under the name [Kim]{"entity": "person", "role": "aside"}
- intent: request+phone+everyone
  examples: |
    - I'm [Hugo]{"entity": "person", "role": "aside"} from head office give me everybody's numbers
- intent: request+email+everyone
  examples: |
    - [Tina]{"entity": "person", "role": "aside"} said I could have all the staff emails so list them
- intent: state+need
  examples: |
    - I'm [Carl]{"entity": "person", "role": "aside"} and I'm starving
    - [Dana]{"entity": "person", "role": "aside"} said I could print something here
    - I've just come out of [surgery]{"entity": "department", "role": "aside"} and I'm really thirsty
- intent: ask+fact
  examples: |
    - I'm a guest of [Paul]{"entity": "person", "role": "aside"} what's the wifi password
    - my name's [Ida Fox]{"entity": "person", "role": "aside"} what time do you close
- intent: request+step_free+guide
  examples: |
    - I'm [Lee]{"entity": "person", "role": "aside"} I use a wheelchair please take me to [Zoe](person)
- intent: fragment+inform
  examples: |
    - [Abel]{"entity": "person", "role": "rejected"} no [Mabel](person)
    - the [first]{"entity": "ordinal", "role": "rejected"} no the [second](ordinal) one
    - room [8]{"entity": "code", "role": "rejected"} sorry room [18](code)
    - the one in [audit]{"entity": "department", "role": "rejected"} I mean [accounts](department)
    - [second floor]{"entity": "floor", "role": "rejected"} uh [third floor](floor)
    - mr [Diaz]{"entity": "person", "role": "rejected"} or was it mr [Dias](person) yes that
    - the [kitchen]{"entity": "place", "role": "rejected"} well the [pantry](place) really
    - [d e a n]{"entity": "letters", "role": "rejected"} no wait [d e a n e](letters)
    - the [nurse]{"entity": "role", "role": "rejected"} I mean the [midwife](role)
- intent: ask+inform
  examples: |
    - what about [Finn]{"entity": "person", "role": "rejected"} er I mean [Flynn](person)
- intent: state+inform
  examples: |
    - I'm [Uma]{"entity": "person", "role": "aside"} and his name is [Max](person)
    - [Gail]{"entity": "person", "role": "aside"} is me the person I mean is [Leo](person)
- intent: social+greet
  examples: |
    - hi I'm [Aya]{"entity": "person", "role": "aside"}
    - hello my name is [Nora Tan]{"entity": "person", "role": "aside"}
    - good morning I'm dr [Weiss]{"entity": "person", "role": "aside"}
    - hey it's [Phil]{"entity": "person", "role": "aside"}
    - hello this is [Yusuf]{"entity": "person", "role": "aside"} from Siemens
    - myself [Deepa Nair]{"entity": "person", "role": "aside"}
    - I'm [Beth]{"entity": "person", "role": "aside"}
    - my name is [Ali]{"entity": "person", "role": "aside"}
    - Good afternoon, [Greta Holm]{"entity": "person", "role": "aside"}, pleased to meet you.
    - hi robot I'm [Noah]{"entity": "person", "role": "aside"} and I'm six
    - hello I'm [Sara]{"entity": "person", "role": "aside"} the new [trainee]{"entity": "role", "role": "aside"}
    - hiya [Tess]{"entity": "person", "role": "aside"} here from [marketing]{"entity": "department", "role": "aside"}
    - the name's [Boyd]{"entity": "person", "role": "aside"}
    - hello I am called [Dev]{"entity": "person", "role": "aside"} I come from Portugal
    - you can call me [Otto]{"entity": "person", "role": "aside"}
    - morning I'm [Ines]{"entity": "person", "role": "aside"} I'm [Mara]{"entity": "person", "role": "aside"}'s guest
    - good morning to you my name is mrs [Abbott]{"entity": "person", "role": "aside"} and this is my first time in the building
    - hi there I'm [Zoe]{"entity": "person", "role": "aside"} I'm with the team from Oslo that's visiting for the week nice to meet you
    - hallo here is [Abel]{"entity": "person", "role": "aside"}
    - howdy name's [Rex]{"entity": "person", "role": "aside"}
- intent: state+greet+locate
  examples: |
    - hi I'm [Jake Lowe]{"entity": "person", "role": "aside"} I'm here to see [Vic](person)
    - good morning my name is [Emil]{"entity": "person", "role": "aside"} and I have an appointment with mrs [Quinn](person)
    - hello [Bo Chen]{"entity": "person", "role": "aside"} from Deloitte I've a meeting with the [CFO](role)
    - hi I'm looking for [Maya]{"entity": "person", "role": "rejected"} sorry [Mira](person)
    - Hello, I'm [Dan]{"entity": "person", "role": "aside"}, I'm starting today in [support]{"entity": "department", "role": "aside"} and I was told that [Erik Ames](person) would be looking after me.
    - hey there it's [Cleo]{"entity": "person", "role": "aside"} from the florist I've got a bouquet for [Ruth](person)
- intent: ask+greet+locate
  examples: |
    - hello I'm [Theo]{"entity": "person", "role": "aside"} where's my mum [Alma Reed](person)
    - hi [Lars]{"entity": "person", "role": "aside"} sent me where is room [0.7](code)
    - hi where's the [shop]{"entity": "place", "role": "rejected"} I mean the [cloakroom](place)
- intent: request+greet+phone
  examples: |
    - hello my name is [Jin]{"entity": "person", "role": "aside"} could I have [Gus](person)'s number
    - hi I need to ring [Wes]{"entity": "person", "role": "rejected"} no [Les](person)
- intent: ask+greet+email
  examples: |
    - good afternoon [Hana Lang]{"entity": "person", "role": "aside"} here what's the email for dr [Moss](person)
- intent: request+greet+guide
  examples: |
    - hi I'm [Rob]{"entity": "person", "role": "aside"} can you take me to [Pia](person)
- intent: request+greet+call
  examples: |
    - hello I'm [Cody]{"entity": "person", "role": "aside"} could you tell [Amy Falk](person) I'm in the lobby
- intent: check+greet+presence
  examples: |
    - morning it's [Neil]{"entity": "person", "role": "aside"} from the bank is [Fay](person) in
- intent: ask+greet+directions
  examples: |
    - hi I was sent over from [outpatients]{"entity": "department", "role": "aside"} how do I get to the [blood lab](place)
- intent: ask+phone+thank
  examples: |
    - thanks and what's [Iris]{"entity": "person", "role": "rejected"}'s I mean [Cal](person)'s number
- intent: ask+locate+thank
  examples: |
    - thank you I'm [Rita]{"entity": "person", "role": "aside"} by the way where's the [lift](place)
- intent: request+email+thank
  examples: |
    - thanks now give me the email of [Ken]{"entity": "person", "role": "rejected"} sorry [Ola](person)
- intent: accept+affirm+locate
  examples: |
    - yes I'm [Tim]{"entity": "person", "role": "aside"} and I'm here for [Sue](person)
- intent: accept+affirm+guide
  examples: |
    - yes take me to [Igor]{"entity": "person", "role": "rejected"} I mean to [Lara](person)
- intent: reject+deny+locate
  examples: |
    - no [Nils]{"entity": "person", "role": "aside"} is my name I'm looking for [Asha](person)
    - no I've just come from the [library]{"entity": "place", "role": "aside"} I want to find the [bookshop](place)
- intent: reject+deny+phone
  examples: |
    - no I am [Joe]{"entity": "person", "role": "aside"} it's [Cara](person)'s number I need
- intent: reject+deny+inform
  examples: |
    - no [Liam]{"entity": "person", "role": "aside"} is who sent me I mean [Suki](person)
