# Where a person or a place is. Model-written.
version: "3.1"
stories:

- story: where a person is, and off we go
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide
  - intent: event+arrived
  - action: action_announce_arrival
  - intent: social+thank
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_welcome

- story: where a person is, offer declined
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: reject+deny
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_anything_else

- story: an appointment
  steps:
  - intent: state+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: social+thank
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_welcome
  - intent: social+goodbye
  - action: utter_goodbye
  - action: action_end_visit

- story: a greeting and an appointment
  steps:
  - intent: state+greet+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: utter_hello
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm+thank
  - action: action_guide

- story: a polite request for an office
  steps:
  - intent: request+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: reject+deny+thank
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_anything_else

- story: whether somebody works here
  steps:
  - intent: check+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: social+thank+goodbye
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_goodbye
  - action: action_end_visit

- story: only a name
  steps:
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide

- story: hello and a name
  steps:
  - intent: fragment+greet+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: utter_hello
  - action: action_tell_room
  - action: utter_offer_guide

- story: only a role
  steps:
  - intent: fragment+inform
    entities: [role]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: fragment+phone
  - action: action_tell_phone

- story: where a role sits
  steps:
  - intent: ask+locate
    entities: [role]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: ask+describe
  - action: action_describe

- story: a name with a department
  steps:
  - intent: state+locate
    entities: [person, department]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: request+guide
  - action: action_guide

- story: where a place is
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide
  - intent: event+arrived
  - action: action_announce_arrival
  - intent: social+thank+goodbye
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_goodbye
  - action: action_end_visit

- story: only a place
  steps:
  - intent: fragment+inform
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm+guide
  - action: action_guide

- story: is there such a place
  steps:
  - intent: check+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: reject+deny+goodbye
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_goodbye
  - action: action_end_visit

- story: a room by its code
  steps:
  - intent: ask+locate
    entities: [code]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: social+acknowledge
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_anything_else

- story: only a code
  steps:
  - intent: fragment+inform
    entities: [code]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: reject+deny+inform
    entities: [code]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a place on a given floor
  steps:
  - intent: check+locate
    entities: [place, floor]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: request+guide
  - action: action_guide

- story: the same on another floor
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: ask+inform
    entities: [floor]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide

- story: hello, a place
  steps:
  - intent: ask+greet+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: utter_hello
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: social+thank
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_welcome

- story: wanting to go somewhere
  steps:
  - intent: request+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide

- story: keywords for a place
  steps:
  - intent: fragment+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: fragment+locate
    entities: [person]
  - slot_was_set: [kind: person]
  - action: action_tell_room
  - action: utter_offer_guide

- story: where a department is
  steps:
  - intent: ask+locate
    entities: [department]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a department with no room
  steps:
  - intent: ask+locate
    entities: [department]
  - slot_was_set: [match: one, kind: department]
  - action: action_tell_room
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a floor as a place
  steps:
  - intent: ask+locate
    entities: [floor]
  - slot_was_set: [match: one, kind: floor, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide

- story: this floor
  steps:
  - intent: ask+locate
    entities: [floor]
  - slot_was_set: [match: one, kind: floor]
  - action: action_tell_room

- story: a building with no map
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place]
  - action: action_tell_room
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [kind: person]
  - action: action_tell_room
  - intent: social+thank
  - slot_was_set: [match: none, kind: null]
  - action: utter_welcome

- story: a name in a building with no map
  steps:
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person]
  - action: action_tell_room
  - intent: fragment+inform
    entities: [place]
  - slot_was_set: [kind: place]
  - action: action_tell_room

- story: somebody with no room
  steps:
  - intent: state+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person]
  - action: action_tell_room
  - intent: ask+phone
  - action: action_tell_phone

- story: two people's rooms
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true, shared: true]
  - action: action_tell_room
  - intent: ask+phone
  - action: action_tell_phone

- story: two places
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true, shared: true]
  - action: action_tell_room
  - intent: fragment+inform
    entities: [place]
  - action: action_tell_room

- story: thanks, and one more place
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: ask+locate+thank
    entities: [place]
  - slot_was_set: [kind: place]
  - action: action_tell_room
  - action: utter_offer_guide

- story: no need to lead, just say where
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: reject+deny+locate
    entities: [place]
  - slot_was_set: [kind: place]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a place, and goodbye at once
  steps:
  - intent: request+locate+goodbye
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
