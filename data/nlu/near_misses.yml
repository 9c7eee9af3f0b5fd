# Wordings that look like one frame and are another. Model-written.
version: "3.1"
nlu:
- intent: ask+locate
  examples: |
    - what's [Ana Ruiz](person)'s room number
    - what is the office number of [Ana Ruiz](person)
    - what room number is the [library](place)
    - what's her office number
    - which door number has [Ana Ruiz](person)
    - what number is his room
    - what is the number of the room where [Ana](person) sits
    - what's the room number of dr [Ruiz](person)
    - where does he work
    - where is she sitting
    - where do they sit
- intent: request+locate
  examples: |
    - give me the room number of [Ana Ruiz](person)
    - I just need the office number for [Ana Ruiz](person)
    - tell me his room number
    - could I have a room number for the [director](role)
- intent: fragment+locate
  examples: |
    - [Ana Ruiz](person) room number
    - office number of [Ana Ruiz](person)
    - and the room number
    - room no for [Ana](person)
    - here for [Ana Ruiz](person)
- intent: state+locate
  examples: |
    - we're here for [Ana Ruiz](person)
    - I came for [Ana Ruiz](person)
    - I am here for dr [Ruiz](person)
    - I'm with [Ana Ruiz](person) at eleven
    - I'm after [Ana Ruiz](person)
    - I'm seeing [Ana Ruiz](person)
    - I'm due to see [Ana Ruiz](person) and later on [Bo Li](person) so where do I find each of them
    - first I visit [Ana Ruiz](person) and afterwards [Bo Li](person) which rooms are those
    - one letter is for [Ana Ruiz](person) and the other is for [Bo Li](person)
    - my ten o'clock is with [Ana Ruiz](person) and my eleven is with [Bo Li](person) where are they
- intent: ask+locate+phone
  examples: |
    - what are the room number and the phone number of [Ana Ruiz](person)
    - what's her office number and her extension
- intent: fragment+phone
  examples: |
    - and their numbers
    - their extensions please
    - phone numbers for them too
    - both their phones
    - the numbers of those two
- intent: ask+phone
  examples: |
    - what are their telephone numbers
    - how do I ring them both
- intent: fragment+email
  examples: |
    - their emails too
    - and their email addresses
    - emails for both of those
    - mail addresses of the two of them
- intent: request+phone+email
  examples: |
    - can I have their contact details as well
    - give me their numbers and emails
- intent: ask+describe
  examples: |
    - who is it that leads [marketing](department)
    - who's the person that runs [sales](department) here
    - who looks after [payroll](department) these days
    - who is it who manages the [shop](place)
- intent: reject+deny+locate
  examples: |
    - no need to walk me to the [cafe](place) only say where it is
    - I don't want taking to [Ana Ruiz](person) I just want to know the room
    - please don't lead me to the [gym](place) just tell me which floor
    - don't go to room [214](code) I only asked where it is
    - stay put and tell me where the [shop](place) is
- intent: request+step_free+directions
  examples: |
    - give me a route with no stairs
    - tell me how to go there avoiding the stairs
    - I need the way that doesn't use any stairs
    - same again but by the lift
- intent: check+step_free+directions
  examples: |
    - can I get there without taking the stairs
    - is there a route that skips the stairs
- intent: aside+off_topic
  examples: |
    - what's 3.12 plus 4
    - what is 214 divided by two
    - how much is 1.05 in dollars
    - what's 12 times 305
    - multiply 2.20 by six
    - it costs 3.15
    - my train leaves at 4.12
    - what is the square root of 144
    - is 101 a prime number
    - 2.18 minus one is what
    - what's fifteen percent of 220
    - convert 1.12 metres to feet
