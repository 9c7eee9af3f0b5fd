# Longer turns with a reason or story around the request, some with two subjects or a name that is not the subject; model-written.
version: "3.1"
nlu:
- intent: ask+locate
  examples: |
    - where can i find [Ana](person) because i have some forms for her to sign and after that i need to find [Ben](person) as well
    - where does [Raj](person) sit i've brought the samples he ordered last week and the same question for [Mia](person)
    - where is the [cafe](place) we've been on the road since six this morning and also the [toilets](place)
    - which room is dr [Kim](person) in my mother is seeing her at ten and then at eleven it's dr [Roy](person)
    - where's room [12](code) that's where my morning session is and for the afternoon one room [40](code)
    - where is [payroll](department) i have to hand in my bank details today and while i'm at it [human resources](department)
    - where i can find mr [Rossi](person) i bring for him the contract and after also mrs [Ito](person)
    - where's the [cloakroom](place) i don't want to carry this coat round all day oh and the [gift shop](place)
    - the woman at [reception]{"entity": "place", "role": "aside"} said i should talk to [Col](person) about my badge so where is he
    - this is [Lyn]{"entity": "person", "role": "aside"} from the bakery i've got the cake that was ordered where's [Ike](person)
    - where's [Bill]{"entity": "person", "role": "rejected"}'s office oh hang on he's left hasn't he i mean the new one [Ray](person)
    - my colleague [Hope]{"entity": "person", "role": "aside"} left her laptop here yesterday and asked me to fetch it where is [Kit](person)
    - they told me in [admissions]{"entity": "department", "role": "aside"} that i need a stamp on this first so where is [billing](department)
    - i thought it was room [14]{"entity": "code", "role": "rejected"} but the letter here says room [41](code) where's that
    - i came in through the wrong door and now i'm completely turned around where's the [main entrance](place)
    - my daughter's graduation starts in ten minutes and we still haven't sat down where is the [great hall](place)
    - we've been driving for three hours and the kids are getting desperate where are the [restrooms](place)
    - i got a letter saying to bring my documents in this week which floor is [benefits](department) on
    - the last time i was here it was all being rebuilt so where's [Ana](person)'s office now
    - i am first time in this building and my english not so good where is room [25](code)
- intent: state+locate
  examples: |
    - i'm looking for [Tom](person) who interviewed me last month and if she's still working here also [Lena](person)
    - i have a meeting with [Joe](person) at two about the budget and straight afterwards one with [Eva](person)
    - i've got a parcel for [Max](person) that needs a signature and a smaller one here for [Noor](person)
    - i'm trying to find the [library](place) to take these books back and later on the [sports hall](place)
    - my name is [Ruth]{"entity": "person", "role": "aside"} and i've come in for a half past nine meeting with [Finn](person)
    - [Drew]{"entity": "person", "role": "aside"} from head office told me to come down here and ask for [Tara](person)
    - i'm [Otto Lang]{"entity": "person", "role": "aside"} from the insurance company and i believe mrs [Kerr](person) is expecting me this morning
    - i was sent over by dr [Low]{"entity": "person", "role": "aside"} to have my arm looked at in [radiology](department)
    - i've got an appointment with [Jim]{"entity": "person", "role": "rejected"} no sorry that was last week today it's with [Pam](person)
    - i am [Demir]{"entity": "person", "role": "aside"} i come from the agency and i have first day with mr [Nash](person)
    - i've just come from the [car park]{"entity": "place", "role": "aside"} and i've been wandering about looking for room [18](code)
    - my bus was late so i've probably missed the start but i'm meant to be in rm [304](code)
    - i'm from the elevator company and i was told to check in with the [building manager](role) first
    - we spoke on the phone on monday and she said to just come by so i'm here for [Mia](person)
- intent: request+locate
  examples: |
    - tell me where the [manager](role) sits because i've got a few things to sort out today and the [accountant](role) too
    - i need to find [Ian](person) before he goes off to lunch and then if there's time [Amy](person)
- intent: ask+phone
  examples: |
    - what's [Dan](person)'s number i promised to ring when i got here and in case he doesn't answer [Zoe](person)'s
    - what number do i call for [Leo](person) i'm running late for both my meetings so also for [Kate](person)
    - what is telephone of dr [Sato](person) my son is sick and cannot come and also of the [nurse](role)
    - what's the extension for [reception](place) i may need it when i leave tonight and the one for [security](place)
    - it's [Seth]{"entity": "person", "role": "aside"} here i was meant to be collected from the lobby ages ago what's [Nell](person)'s extension
    - i used to deal with [Russ]{"entity": "person", "role": "rejected"} but it's not him i want now what's the number for [Kay](person)
    - i've knocked on his door twice and there's no answer so what's [Ben](person)'s mobile number
    - i think i left my scarf in her office yesterday afternoon what number can i reach [Eva](person) on
- intent: request+phone
  examples: |
    - can i have [Paul](person)'s mobile since he's picking me up later and just to be safe [Jen](person)'s too
    - i need to ring [Ali](person) about the delivery that went missing on friday and i should ring [Sue](person) as well
    - give me the number for the [caretaker](role) the heating's off in our room again and for [Ed](person) please
    - could you look up [Liz](person)'s extension i've left my address book at home and [Ken](person)'s while you're there
    - [Sal]{"entity": "person", "role": "aside"} said you'd be able to give me a number for [Cat](person) about the spare keys
    - i'm [Jon]{"entity": "person", "role": "aside"} the driver and i'm blocked in outside so i need the number for [security](place)
    - can i have [Ella]{"entity": "person", "role": "rejected"}'s number actually no she's on holiday this week make it [Ted](person)'s
    - my boss mr [Webb]{"entity": "person", "role": "aside"} ask me to call [Abi](person) but i lose the paper please give number
    - my taxi's waiting outside and i can't come up after all so give me [Raj](person)'s extension please
    - i have to cancel tomorrow because my car's in the shop could i get dr [Kim](person)'s number
- intent: check+phone
  examples: |
    - do you have a number for [Pat](person) we were supposed to meet out front or failing that for [Meg](person)
    - have you got [Rob](person)'s cell i need to tell them the venue changed and also one for [Gus](person)
- intent: ask+email
  examples: |
    - what's [Ron](person)'s email i want to send the slides over tonight and i'd better copy in [Ivy](person)
    - how do i email professor [Berg](person) about my late essay and for the same reason dr [Ash](person)
    - what's the email for [Abe](person) he asked me for a quote this morning and so did [Flo](person)
    - [Todd]{"entity": "person", "role": "aside"} asked me to forward the minutes from this morning so what's the email address for [Cora](person)
    - what's [Jack](person)'s email my wife [Jill]{"entity": "person", "role": "aside"} met him at the open day and wants to follow up
    - my message keeps bouncing back so i must have typed it wrong what is [Leo](person)'s email
- intent: request+email
  examples: |
    - i'd like [Lou](person)'s email so i can say how much i enjoyed the talk and likewise [Jay](person)'s
    - please give me mail of [Olga](person) i must send my documents before friday and also of [Ivan](person)
    - can i get an email for the [principal](role) it's about the school trip next month and for mrs [Day](person)
    - i need to write to [Ned](person) about the invoice we never received and separately to [Una](person)
    - professor [Ames]{"entity": "person", "role": "aside"} suggested i send my proposal to [Gwen](person) so could i have her email
    - my name's [Chad]{"entity": "person", "role": "aside"} and i'd like to send my resume to [Sana](person) can i get her email
    - i need the email for [Rhys]{"entity": "person", "role": "rejected"} sorry i keep mixing them up i need it for [Beth](person)
    - she asked me to send the receipts over by tonight and i never wrote it down i need [Zoe](person)'s email
    - i want say thank you to the doctor who helped my wife please give email of dr [Roy](person)
- intent: check+email
  examples: |
    - do you have an email for [Cal](person) i forgot to take his card at the workshop and one for [Rosa](person)
    - i was referred by [Carl]{"entity": "person", "role": "aside"} at the job centre do you have an email for the [recruiter](role)
- intent: request+phone+email
  examples: |
    - i need contact details for [Bea](person) because i'm taking over her project next week and also for [Viv](person)
    - give me [Sol](person)'s phone and email i'm putting together the guest list and then the same for [Deb](person)
    - could i have the number and email of the [curator](role) for an article i'm writing and of [Roy](person) too
    - i want to get in touch with [Fay](person) about renting the hall in june and probably with [Stu](person) as well
    - i'm covering for [Don]{"entity": "person", "role": "aside"} while he's off sick and i need a phone and email for [Ines](person)
    - get me contact details for [Omar]{"entity": "person", "role": "rejected"} or no better his manager [Lee](person) since she signs things off
    - i can't stay today but i'd like to follow up next week so give me [Max](person)'s phone and email
    - we met at a conference last spring and i've lost her card can i have [Noor](person)'s contact details
    - my landlord says i have to take it up with the [housing officer](role) so i need a number and email
    - i am writing thesis about this museum and i would like phone and mail of the [director](role)
- intent: ask+phone+email
  examples: |
    - how can i contact [Di](person) she handled my claim last year and her colleague on that case [Art](person)
    - what are [Gail](person)'s contact details my boss wants them for the file and he also wants [Kurt](person)'s
    - i've been trying to sort out this bill for weeks now how do i contact [Ian](person) directly
    - if he's gone home already i'll try him tomorrow so what's [Dan](person)'s email and his number
- intent: ask+locate+phone
  examples: |
    - where's [Hal](person) and what's his number i've got equipment to set up for him and the same goes for [Eli](person)
    - what's the room and extension for dr [Gill](person) i'm dropping off test results and i have some for dr [Moss](person) too
    - [Bob]{"entity": "person", "role": "aside"} told me [Ann](person) has the keys to the store so where is she and what's her number
    - i'm [Vera]{"entity": "person", "role": "aside"} the new cleaner and nobody's met me where's the [supervisor](role) and what's his phone
    - i've got a delivery that has to be signed for personally where's [Tom](person) and what's his number
    - she said to ring if her door was locked so which room is [Lena](person) in and what's her extension
    - i'm here to fix a leak and was told to find the [janitor](role) where is he and what's his cell
    - i come from far and don't want miss him where sits mr [Park](person) and what is his phone
- intent: request+locate+phone
  examples: |
    - i need [Wes](person)'s office and phone since i'm fixing his computer today and after lunch [Nia](person)'s
    - tell me where [Joy](person) sits and her number i'm new and she's my mentor along with [Vic](person)
    - our meeting got moved and nobody told me where so i need [Joe](person)'s office and his phone number
    - in case i get lost on the way up could you give me both [Amy](person)'s room and her mobile
    - my son forgot his lunch again so tell me mrs [Shah](person)'s room and a number for her
- intent: request+locate+email
  examples: |
    - can you give me the room and email for [Sid](person) i have a form that needs signing by him and by [May](person)
    - i'd like [Kai](person)'s email and office because i owe him some paperwork and come to think of it [Guy](person)'s
    - i don't need [Fred]{"entity": "person", "role": "rejected"} after all it's [Gina](person) who does the contracts give me her room and email
    - i have the originals with me and the scans at home so i need [Paul](person)'s room and his email
    - if she's busy i'll just write instead so tell me where [Sue](person) sits and her email address
- intent: ask+greet+locate
  examples: |
    - hi where's [Tess](person) i've brought flowers from the whole team for her and a card for [Rex](person)
    - good morning where is the [pharmacy](place) i have to pick something up for my dad and then the [blood test room](place)
    - excuse me which floor is [planning](department) on i've a couple of applications to drop off so also [licensing](department)
    - hello where would i find mr [Cole](person) it's parents evening and i've also been told to see ms [Diaz](person)
    - hi [Uma]{"entity": "person", "role": "aside"} sent me over to pick up the projector from [Jiri](person) where does he sit
    - excuse me i'm [Tim]{"entity": "person", "role": "aside"}'s mother and i've been asked to come in where's the [head teacher](role)
    - hello where is [Ola]{"entity": "person", "role": "rejected"} no wait that's who wrote the letter the person i'm seeing is [Hugo](person)
    - hi sorry to bother you i've been sitting here for a while and nobody's come where's [Meg](person)'s office
    - good evening we've booked a table for eight o'clock and can't see any signs where is the [restaurant](place)
    - excuse me i was here last year and it used to be by the doors where's the [ticket office](place) gone
- intent: state+greet+locate
  examples: |
    - hello i'm here to see [Bev](person) about the job that was advertised and afterwards i'm seeing [Len](person)
    - hi there i'm looking for suite [200](code) where we're setting up the catering and later suite [310](code)
    - hello i'm [Dora West]{"entity": "person", "role": "aside"} i'm a bit early but i've got an interview with [Phil](person) at three
    - hi my name is [Luis]{"entity": "person", "role": "aside"} and [Ewa]{"entity": "person", "role": "aside"} from the agency said to report to the [site manager](role)
    - good morning [Kemal]{"entity": "person", "role": "aside"} speaking i have appointment for my passport with mrs [Lund](person) at ten
    - hey it's [Bo]{"entity": "person", "role": "aside"} from the print shop i've got five boxes of flyers here for [Nat](person)
    - afternoon i'm dr [Amin]{"entity": "person", "role": "aside"} from the university and i'm giving a talk in the [auditorium](place) shortly
    - hello there i've come about the flat that was advertised and i was told to ask for mr [Hart](person)
    - morning i'm with the auditors and we're supposed to be spending the day in the [finance](department) department
- intent: request+greet+phone
  examples: |
    - hi could i get [Peg](person)'s number my train was cancelled and i need to warn her and also [Timo](person)
    - hello i need phone of [Marta](person) because i wait already half hour outside or else of [Petr](person)
    - hi i'm [Ty]{"entity": "person", "role": "aside"} and i've been waiting down here twenty minutes can i have [Al](person)'s number
    - hello [Mo]{"entity": "person", "role": "aside"} in the post room said [Pia](person) has my package could you give me her extension
    - hello i'm stuck down here without a visitor pass so could you give me [Rob](person)'s number
    - hey my meeting finished early and my ride's still upstairs somewhere can i get [Gus](person)'s cell
- intent: request+greet+email
  examples: |
    - good afternoon i'd like the email for [Ria](person) to follow up on my interview and the one for [Anton](person)
    - hey can i get [Ada](person)'s email i took some photos she wanted and i said i'd send them to [Eve](person) too
    - good morning my name is [Yuki]{"entity": "person", "role": "aside"} i was student here before and i want email of professor [Wu](person)
    - hi i missed the class on tuesday and need the homework could i have ms [Fox](person)'s email
- intent: request+greet+phone+email
  examples: |
    - hi i need contact info for [Hank](person) we're organizing a retirement party and for his assistant [Cleo](person) as well
    - hello this is [Sam Hill]{"entity": "person", "role": "aside"} from the local paper and i'd like contact details for the [press officer](role)
    - hi there [Cy]{"entity": "person", "role": "aside"} recommended [Jo](person) for our wedding so can i have her number and email
- intent: ask+locate+thank
  examples: |
    - thanks and where's [Walt](person) i might as well say hello while i'm here and the same with [Mel](person)
    - thanks for that [Pete]{"entity": "person", "role": "aside"} also mentioned i should drop in on [Mona](person) where's her office
    - thanks that's really helpful and as i'll be here over lunch anyway where's the [cafeteria](place)
    - thank you i found her in the end but now she's sent me off again where is [legal](department)
- intent: request+phone+thank
  examples: |
    - thank you now i need [Gil](person)'s extension to check the time for tomorrow and if you have it [Ros](person)'s
    - thank you and since [Rita]{"entity": "person", "role": "aside"} said to confirm before i leave can i have [Alan](person)'s number
    - thanks i went up there but the lights were all off so can i have his number
- intent: ask+email+thank
  examples: |
    - that's great thanks what's [Zak](person)'s email i'll put it all in writing for him and for [Iris](person)
- intent: ask+distance
  examples: |
    - how far is the [restaurant](place) my father can't walk for very long these days and how about the [lounge](place)
- intent: ask+directions
  examples: |
    - how do i get to the [lecture hall](place) for the opening talk at nine and later to the [canteen](place)
    - i've just been with [Nick]{"entity": "person", "role": "aside"} and he says i should wait in the [lounge](place) how do i get there
    - how do i get to the [cafe]{"entity": "place", "role": "rejected"} no sorry they said lunch would be in the [dining room](place)
    - they've moved our class to another room at the last minute how do i get to room [C 9](code)
    - i parked somewhere underneath the building this morning and now i'm lost how do i get to the [garage](place)
- intent: request+guide
  examples: |
    - nurse [Bell]{"entity": "person", "role": "aside"} told me to go and get weighed so could you take me to room [6](code)
    - i'm [Lars]{"entity": "person", "role": "aside"} and i'm the speaker for this evening please show me to the [main hall](place)
    - i've left my glasses at home and can't read any of these signs could you take me to [outpatients](department)
    - i've been round this corridor three times already so please just walk me to the [exit](place)
- intent: request+greet+guide
  examples: |
    - hi i'm [Tina]{"entity": "person", "role": "aside"} it's my first day and i don't know my way around can you take me to [Greg](person)
    - hello my eyesight isn't very good and it's rather busy in here would you show me to the [waiting room](place)
- intent: check+locate
  examples: |
    - i cycled in this morning and got absolutely soaked on the way is there a [changing room](place)
    - i've got about an hour to kill before my appointment have you got a [coffee shop](place) here
    - the one down here has a sign saying closed for cleaning is there a [toilet](place) on the [first floor](floor)
- intent: check+distance
  examples: |
    - i've only got fifteen minutes before my next meeting starts is the [canteen](place) far from here
- intent: state+need
  examples: |
    - i've been here since seven this morning without any breakfast and i really need something to eat
    - i put my bag down for a second by the doors and now i can't find it anywhere
- intent: ask+need
  examples: |
    - they want a paper copy of my form and i only have it on my phone where can i print
    - my battery's nearly dead and my ticket is on this phone so where can i charge it
- intent: check+phone+email
  examples: |
    - our company would like to put in a bid for the work do you have contact details for [Kate](person)
- intent: ask+locate+email
  examples: |
    - i'll slip this under her door and then send a note so where's [Jen](person)'s office and what's her email
    - i need to hand in my essay and send a copy too where is dr [Ames](person) and what's his email
- intent: request+locate+phone+email
  examples: |
    - i'm starting on her team on monday and want to be prepared give me [Liz](person)'s office phone and email
    - the form asks for all of my supervisor's details so i need room number email and phone for [Ken](person)
- intent: ask+locate+directions
  examples: |
    - my husband was brought in last night and they said he's on [ward 4](place) where's that and how do i get there
    - i've never been in this part of the building before where is suite [610](code) and how do i get up there
    - we're here for the blood drive that was in the newsletter where's the [gym](place) and what's the best way
- intent: ask+locate+distance
  examples: |
    - my knee's been playing up all week so where is the [clinic](place) and how far is it
    - i have a train to catch at quarter past so where's [Pat](person)'s office and is it a long walk
- intent: ask+directions+distance
  examples: |
    - the show starts at half seven and we don't want to be late how do we get to the [studio](place) and how long does it take
    - i've got to be back here by noon so how far is [records](department) and how do i get there
- intent: state+locate+guide
  examples: |
    - i'm supposed to be at a training day in the [seminar room](place) and i'm hopeless with directions can you take me
    - i have exam in room [110](code) in five minutes and i am very nervous please bring me there
- intent: ask+step_free+directions
  examples: |
    - my mum's in a wheelchair and we've come for her hearing test how do we get to [audiology](department)
    - i've got the twins in a double stroller so what's the easiest way to the [play area](place)
    - i broke my ankle last month and i'm still on crutches how do i get up to the [third floor](floor)
- intent: request+step_free+guide
  examples: |
    - i've got a heavy trolley full of paper here so can you take me to the [copy room](place) without any stairs
- intent: state+step_free+locate
  examples: |
    - i can't manage stairs since my operation and i have an appointment with dr [Nair](person) at eleven
- intent: check+greet+locate
  examples: |
    - hi my baby's just woken up and needs a clean nappy is there a [baby changing room](place) nearby
- intent: ask+greet+directions
  examples: |
    - excuse me i think i got out of the lift too early how do i get to the [fifth floor](floor)
    - good morning we are group from italy and our guide waits us how we go to the [sculpture gallery](place)
- intent: ask+greet+need
  examples: |
    - hi we've just checked out and our flight isn't until this evening where can we leave our bags
    - excuse me i got a parking fine last week and want to get it over with where do i pay
- intent: state+greet+need
  examples: |
    - hello i've been on my feet all morning and i just need somewhere to sit for a bit
- intent: request+email+thank
  examples: |
    - thanks anyway i don't have time to wait around today so just let me have her email
- intent: ask+directions+thank
  examples: |
    - lovely thank you i'm not very good with big buildings though so how do i actually get there
- intent: accept+affirm+guide
  examples: |
    - yes please i've already got lost twice this morning so it's best if you take me there
- intent: accept+affirm+phone
  examples: |
    - yes that's the one i'm supposed to let her know once i've arrived so what's her number
- intent: accept+affirm+phone+email
  examples: |
    - yeah that's him i'll probably have more questions later on so give me his phone and email
- intent: reject+deny+directions
  examples: |
    - no thanks i need to wait for my friend first but tell me how to get there for later
- intent: reject+deny+phone
  examples: |
    - no it's all right i don't want to barge in on her meeting just give me her extension
- intent: ask+describe
  examples: |
    - i've got a complaint that nobody seems able to deal with so who is in charge of [customer service](department)
    - i got a letter signed by somebody called [Ron](person) and i've no idea why what does he do
- intent: ask+phone+describe
  examples: |
    - we'd like to sponsor an event here next year so who runs [marketing](department) and what's their number
- intent: ask+locate+describe
  examples: |
    - i've been told to get this approved at the top so who heads [purchasing](department) and where do they sit
- intent: ask+occupants
  examples: |
    - i found these keys in the door on my way past so who works in room [33](code)
- intent: check+locate+presence
  examples: |
    - i was just passing and thought i'd surprise her is [Ivy](person) in today and where's her desk
- intent: check+phone+presence
  examples: |
    - i don't have an appointment but it's fairly urgent is dr [Ash](person) free and what's her number
- intent: request+call
  examples: |
    - i'm down in the lobby with all the equipment and can't leave it could you tell [Abe](person) i'm here
- intent: request+greet+call
  examples: |
    - hi i'm running about ten minutes behind because of the traffic can you let [Flo](person) know for me
- intent: request+book
  examples: |
    - there's four of us and we need to go over some figures this afternoon can you book us a room
