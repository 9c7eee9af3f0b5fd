# Plain ways to ask for directions, a room together with a phone or e-mail, and room numbers; model-written.
version: "3.1"
nlu:
- intent: ask+directions
  examples: |
    - Which way for the [pharmacy](place)?
    - which way to room [2.08](code)
    - What's the route from here to the [library](place)?
    - whats the quickest way over to [outpatients](place)
    - Which direction is the [sports hall](place)?
    - how would i walk to [anna](person)'s office
    - How does one get to the [council chamber](place) from this lobby?
    - which corridor do i take for [b14](code)
    - What's the best way up to the [third floor](floor)?
    - how i can arrive to the [canteen](place)
    - Which way do I head for Mr [Lowe](person)?
    - how do i find my way back to the [car park](place)
- intent: ask+greet+directions
  examples: |
    - Hello, which way for [Court Two](place)?
    - hi whats the route to the [pool](place)
    - Morning, how do we get through to the [east wing](place)?
    - hiya which way do i go for [g3](code)
    - Good evening, which way to the [dress circle](place)?
- intent: ask+directions+thank
  examples: |
    - Thanks, and which way for the [exit](place)?
    - cheers how do i get from here to the [bar](place)
    - Which way is it to Dr [Kim](person), thanks?
- intent: state+directions
  examples: |
    - I've no idea how to get to the [boardroom](place).
    - i havent a clue which way the [gym](place) is
    - I can't work out the route to room [417](code).
    - i dont know the way to [x ray](place)
    - We're not sure how to reach the [roof terrace](place) from here.
    - no idea how to get to [joan](person)'s room
- intent: state+greet+directions
  examples: |
    - Hi, I've no idea how to get to the [lab](place).
    - hello ive forgotten the way to the [chapel](place)
- intent: request+directions
  examples: |
    - Point me towards the [gift shop](place).
    - just point me in the direction of [reception](place)
    - Could you talk me through the route to [C12](code)?
    - tell me the way to professor [hall](person)
    - I need directions for the [loading dock](place).
    - can you direct me to the [mezzanine](floor)
- intent: request+greet+directions
  examples: |
    - Hello, could you point me towards the [box office](place)?
    - hey point us toward the [cafeteria](place)
- intent: request+directions+thank
  examples: |
    - Thanks, now point me to the [cloakroom](place).
    - give me the route to [1.22](code) thank you
- intent: fragment+directions
  examples: |
    - Route from here to the [main hall](place).
    - way to the [toilets](place) please
    - Directions for [Ward Five](place).
    - shortest route to [d 9](code)
- intent: accept+affirm+directions
  examples: |
    - Yes, which way is that?
    - yeah point me towards the [studio](place)
    - Yes, what's the route from here?
- intent: reject+deny+directions
  examples: |
    - No, just tell me which way to go.
    - no thanks just point me towards it
    - No, I'll walk myself, which way for the [archive](place)?
- intent: ask+step_free+directions
  examples: |
    - Which way for the [gallery](place) without stairs?
    - how do i get to [3.05](code) using the lift not the stairs
    - What's the wheelchair route to the [auditorium](place)?
    - ive got a pram which way to the [cafe](place)
    - How do we reach the [second floor](floor) with no steps?
    - im on crutches whats the easiest way to [physio](place)
    - Which way to Ms [Bell](person) if I can't climb stairs?
    - how to go to [registry](place) with baby stroller
- intent: request+step_free+directions
  examples: |
    - Point me towards the [restaurant](place), avoiding the stairs.
    - give me a step free route to [court one](place)
    - Direct me to [A4](code) by lift, I can't do steps.
    - tell me the flat way to the [stores](place) ive a heavy trolley
- intent: state+step_free+directions
  examples: |
    - I've no idea how to get to the [balcony](place) in a wheelchair.
    - i cant manage stairs and dont know the way to the [clinic](place)
    - We can't figure out how to get the buggy to the [crèche](place).
- intent: fragment+step_free+directions
  examples: |
    - Route to the [library](place), no stairs.
    - accessible way to room [208](code)
    - Directions to the [basement](floor), lift only.
- intent: ask+greet+step_free+directions
  examples: |
    - Hello, which way for the [pool](place) with a wheelchair?
    - hi how do i get to [maternity](place) without using stairs
    - Morning, Dad's on a walker, what's the level route to the [lounge](place)?
- intent: ask+step_free+directions+thank
  examples: |
    - Thanks, and which way avoids the stairs?
    - thank you how do i get there by elevator i cant do steps
- intent: accept+affirm+step_free+directions
  examples: |
    - Yes, tell me the way, but no stairs.
- intent: reject+deny+step_free+directions
  examples: |
    - no just give me the route that works for a pushchair
- intent: request+locate+phone
  examples: |
    - Give me the room and the phone number of [Eva Lund](person).
    - i need the office and the extension of mr [diaz](person)
    - Could I have the room and the telephone of the [bursar](role)?
    - tell me the room and the direct line of [sam](person)
- intent: ask+locate+phone
  examples: |
    - What are the room and the phone of Dr [Noor](person)?
    - whats the room number and the phone number of [kate](person)
- intent: fragment+locate+phone
  examples: |
    - The room and the extension of [Ian Webb](person), please.
    - her room and her phone number
- intent: request+greet+locate+phone
  examples: |
    - Hello, I'd like the room and the number to ring for [Mia Cole](person).
    - hi can i get the office and the phone of [raj](person)
- intent: ask+locate+phone+thank
  examples: |
    - Thanks, what's the room and the phone of Mrs [Tan](person)?
- intent: accept+affirm+locate+phone
  examples: |
    - yes the room and the phone number of [leo](person)
- intent: request+locate+email
  examples: |
    - Give me the room and the e-mail of [Tom Ash](person).
    - i want the office and the email address of professor [roy](person)
    - May I have the room and the mail address of the [registrar](role)?
    - look up the room number and the email of [nina](person)
- intent: ask+locate+email
  examples: |
    - What's the room and the email of Ms [Park](person)?
    - what are the office number and the email of [omar](person)
- intent: fragment+locate+email
  examples: |
    - The room and the e-mail address of [Zoe Hunt](person).
    - his office and his email please
- intent: request+greet+locate+email
  examples: |
    - Good morning, I need the room and the email of [Ali Khan](person).
- intent: request+locate+email+thank
  examples: |
    - thanks and give me the room and the email of [beth](person)
- intent: reject+deny+locate+email
  examples: |
    - No, the room and the e-mail of [Carl](person).
- intent: ask+locate
  examples: |
    - What's [Jane Fry](person)'s room number?
    - what is the office number of dr [silva](person)
    - Which room number is the [staff room](place)?
    - whats her room number
    - What number is Mr [Boyd](person)'s office?
    - what room number does [ken](person) have
- intent: request+locate
  examples: |
    - Give me the room number of [Lucy Dean](person).
    - i need the office number for the [dean](role)
    - Could you tell me his office number?
    - can i have the number of the room [paul](person) is in
- intent: check+locate
  examples: |
    - Do you know [Ivy](person)'s office number?
    - have you got a room number for mrs [gold](person)
- intent: fragment+locate
  examples: |
    - Room number for [Ed Shaw](person).
    - [maya](person) office number
- intent: ask+greet+locate
  examples: |
    - Hello, what's the room number for Professor [Lang](person)?
    - hi whats [tariq](person)'s office number
- intent: ask+locate+thank
  examples: |
    - Thanks, and what's their room number?
- intent: reject+deny+locate
  examples: |
    - no not the phone the room number
    - No, I meant her office number, the one on the door.
- intent: accept+affirm+locate
  examples: |
    - yes the room number please
