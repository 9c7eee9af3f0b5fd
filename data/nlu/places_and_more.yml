# Visitors asking several things about one place or person. Model-written and model-labelled.
version: "3.1"
nlu:
- intent: ask+locate+phone
  examples: |
    - where is the [help desk](place) and what's their number
    - what's the extension for [security](place) and where are they
    - which floor is [payroll](department) on and how do i ring them
    - where's room [2.17](code) and does it have a phone number
    - where is it and what number do i call
    - i might not get there before they shut so where is the [pharmacy](place) and what's the number in case i'm late
- intent: request+locate+phone
  examples: |
    - give me the location and phone number of the [post room](place)
    - Please tell me where the [clinic](place) is and how to phone it.
- intent: fragment+locate+phone
  examples: |
    - [reception](place) floor and extension
- intent: ask+locate+email
  examples: |
    - where's the [registry](place) and what's their email
    - where is [admissions](department) and which address do i write to
- intent: request+locate+email
  examples: |
    - i need the room and the mail id of the [exam office](place)
- intent: request+locate+phone+email
  examples: |
    - tell me where the [box office](place) is and give me their contact details
    - i'd like the room phone and email for [facilities](department)
- intent: ask+locate+phone+email
  examples: |
    - where is the [service desk](place) and how can i contact them
- intent: ask+locate+distance
  examples: |
    - where's the [canteen](place) and how far is it
    - where is [c 44](code) is it far
    - how far is the nearest [toilet](place) and which floor is it on
    - where's that and how long will it take me
    - where is [Ivan Petrov](person) and how long a walk is it
    - i've only got a ten minute break between lectures so where's the [bookshop](place) and can i get there in time
- intent: check+locate+distance
  examples: |
    - is there a [cash machine](place) and is it far
    - do you have a [lounge](place) and how long would it take to walk there
- intent: state+locate+distance
  examples: |
    - i'm looking for the [boathouse](place) is it a long way
- intent: ask+locate+describe
  examples: |
    - what is the [Hive](place) and where is it
    - where's room [1.01](code) and what's it used for
    - what's the [fab lab](place) and which floor is it on
    - where is the [mezzanine](floor) and what's up there
    - my timetable says [Annex B](place) and i've never heard of it what is it and where do i find it
- intent: ask+locate+directions
  examples: |
    - where is the [theatre](place) and how do i get there
    - which floor is [3 f](code) on and which way do i go
    - where does [Zoe Park](person) sit and what's the way
- intent: check+locate+directions
  examples: |
    - is there a [prayer room](place) and how do i get to it
- intent: ask+locate+fact
  examples: |
    - where's the [cafe](place) and when does it close
    - when does the [gym](place) open and where is it
    - where is the [car park](place) and how much does it cost
- intent: check+locate+fact
  examples: |
    - is there a [pool](place) and is it open now
- intent: ask+phone+directions
  examples: |
    - how do i get to the [workshop](place) and what's their phone number
    - what's [Lucy Tran](person)'s extension and which way is her office
- intent: request+phone+directions
  examples: |
    - give me directions to [estates](department) and a number in case i get lost
- intent: ask+email+directions
  examples: |
    - which way is the [careers office](place) and what's the email for it
    - what is dr [Fox](person)'s email and how do i get to his room
- intent: ask+directions+distance
  examples: |
    - how do i get to the [lecture hall](place) and how long does it take
    - how far is [6.12](code) and which way
    - what's the way there and is it far
    - how to reach [radiology](department) and how much distance it is
- intent: request+directions+distance
  examples: |
    - tell me the route to the [top floor](floor) and how many minutes it is
- intent: fragment+directions+distance
  examples: |
    - [library](place) directions and walking time
- intent: ask+describe+directions
  examples: |
    - what's the [Forum](place) and how do i get to it
    - who is the [head](role) of [nursing](department) and how do i get to their office
    - what's on the [second floor](floor) and which way is it
- intent: ask+describe+distance
  examples: |
    - what is room [b 2](code) and how far away is it
- intent: ask+directions+fact
  examples: |
    - how do i get to the [shop](place) and what time does it shut
- intent: request+phone+guide
  examples: |
    - take me to [Amir Khan](person) and give me his number
    - give me the number for the [lab](place) and then walk me there
    - tell me her extension then lead the way
    - he might have popped out for lunch by now so let me have [Greg](person)'s phone number and then take me to his desk
- intent: request+email+guide
  examples: |
    - bring me to the [press office](place) and tell me their email
    - i'd like [Eva](person)'s email and then please take me to her
- intent: request+phone+email+guide
  examples: |
    - give me the contact details for [housing](department) and take me there
- intent: request+guide+distance
  examples: |
    - take me to the [garden](place) how far is it
    - lead me to [4.04](code) and tell me how long it'll take
    - let's go there is it a long walk
- intent: request+describe+guide
  examples: |
    - tell me what the [Vault](place) is and take me there
    - take me to [Bea Costa](person) what does she do by the way
- intent: request+guide+fact
  examples: |
    - take me to the [restaurant](place) and tell me when it closes
- intent: ask+phone+need
  examples: |
    - who do i talk to about a lost phone and what's their number
    - my laptop's broken what number do i ring
    - where do i pay my bill and can i phone them
- intent: ask+email+need
  examples: |
    - who handles expense claims and what's their email
    - i left a scarf here last week who can i email about it
- intent: request+phone+email+need
  examples: |
    - i need to renew my permit give me the contact details of whoever does that
- intent: ask+need+distance
  examples: |
    - where can i get a coffee and how far is it
    - how far do i have to walk to get something to eat
    - where can i print is it close
- intent: state+need+distance
  examples: |
    - my little one needs a wee and she really can't hold on much longer is it far
- intent: ask+need+fact
  examples: |
    - where can i have lunch and until what time
    - where do i leave my bag and what does it cost
- intent: ask+phone+fact
  examples: |
    - when is the [surgery](place) open and what's the phone number
    - what's the number for the [ticket desk](place) and when do they close
- intent: ask+email+fact
  examples: |
    - what are the [archive](place)'s hours and what's its email
- intent: ask+distance+fact
  examples: |
    - how far is the [bistro](place) and is it still open
- intent: ask+describe+fact
  examples: |
    - what is the [Discovery Zone](place) and do you have to pay for it
- intent: ask+greet+locate+phone
  examples: |
    - hi where's the [porters' lodge](place) and what's the number there
    - good morning which room is [occupational health](department) and what's their extension
- intent: ask+greet+locate+distance
  examples: |
    - hello where's [ward](place) [9](code) and is it a long way
- intent: ask+greet+directions+distance
  examples: |
    - hey how do i get to the [studio](place) and how far is that
- intent: request+greet+phone+guide
  examples: |
    - Hello, please take me to Mr [Ito](person) and tell me his number.
- intent: ask+greet+need+distance
  examples: |
    - hi where can i get cash and how long's the walk
- intent: ask+locate+phone+thank
  examples: |
    - thanks and where's [maintenance](department) and how do i call them
- intent: ask+locate+email+thank
  examples: |
    - where is the [visa office](place) and what's their e-mail thank you
- intent: ask+directions+distance+thank
  examples: |
    - thank you which way is it and how long will i need
- intent: accept+affirm+locate+phone
  examples: |
    - yes that one where is it and what's the number
- intent: accept+affirm+guide+distance
  examples: |
    - yes take me how far is it
    - yeah lead on will it take long
- intent: accept+affirm+email+guide
  examples: |
    - yes walk me there and give me her email too
- intent: reject+deny+phone+directions
  examples: |
    - no just tell me the way and their phone number
- intent: reject+deny+locate+distance
  examples: |
    - not the [bar]{"entity": "place", "role": "rejected"} where's the [spa](place) and how far is it
