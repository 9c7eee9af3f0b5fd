# The directory the other way round. Model-written.
version: "3.1"
stories:

- story: who somebody is
  steps:
  - intent: ask+describe
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_describe
  - intent: ask+locate
  - action: action_tell_room
  - action: utter_offer_guide

- story: who holds a role
  steps:
  - intent: ask+describe
    entities: [role]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_describe
  - intent: ask+phone
  - action: action_tell_phone

- story: who heads a department
  steps:
  - intent: ask+describe
    entities: [department]
  - slot_was_set: [match: one, kind: department]
  - action: action_describe
  - intent: ask+email
  - slot_was_set: [kind: person, reachable: true]
  - action: action_tell_email

- story: the head of a department
  steps:
  - intent: ask+describe
    entities: [role, department]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_describe
  - intent: request+guide
  - action: action_guide

- story: what a room is
  steps:
  - intent: ask+describe
    entities: [code]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_describe
  - intent: ask+inform
    entities: [code]
  - action: action_describe

- story: what a place is
  steps:
  - intent: request+describe
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_describe

- story: what is on a floor
  steps:
  - intent: ask+describe
    entities: [floor]
  - slot_was_set: [match: one, kind: floor, reachable: true]
  - action: action_describe
  - intent: ask+inform
    entities: [floor]
  - action: action_describe
  - intent: fragment+inform
    entities: [place]
  - slot_was_set: [kind: place]
  - action: action_describe

- story: a role that several hold
  steps:
  - intent: ask+describe
    entities: [role]
  - slot_was_set: [match: several, kind: person]
  - action: action_describe
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_describe

- story: who is in a room
  steps:
  - intent: ask+occupants
    entities: [code]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_list_occupants
  - intent: fragment+phone
  - slot_was_set: [kind: person]
  - action: action_tell_phone

- story: who shares a room
  steps:
  - intent: ask+occupants
    entities: [code]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_list_occupants
  - intent: ask+email
  - slot_was_set: [match: several, kind: person, reachable: false]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [ordinal]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_email

- story: who is in a department
  steps:
  - intent: ask+occupants
    entities: [department]
  - slot_was_set: [match: one, kind: department]
  - action: action_list_occupants
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [kind: person, reachable: true]
  - action: action_describe

- story: narrowing a department by role
  steps:
  - intent: request+occupants
    entities: [department]
  - slot_was_set: [match: one, kind: department]
  - action: action_list_occupants
  - intent: fragment+inform
    entities: [role]
  - slot_was_set: [match: several, kind: person]
  - action: action_describe

- story: who is on a floor
  steps:
  - intent: ask+occupants
    entities: [floor]
  - slot_was_set: [match: one, kind: floor, reachable: true]
  - action: action_list_occupants
  - intent: ask+inform
    entities: [floor]
  - action: action_list_occupants

- story: who else is there
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: ask+occupants
  - action: action_list_occupants

- story: who shares with somebody
  steps:
  - intent: ask+occupants
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_list_occupants

- story: who and where
  steps:
  - intent: ask+locate+describe
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_describe
  - action: action_tell_room
  - action: utter_offer_guide

- story: who, and their number
  steps:
  - intent: ask+phone+describe
    entities: [role]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_describe
  - action: action_tell_phone

- story: hello, who is in
  steps:
  - intent: ask+greet+occupants
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: utter_hello
  - action: action_list_occupants

- story: two people's jobs
  steps:
  - intent: ask+describe
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true, shared: true]
  - action: action_describe
