# Phone numbers and e-mail addresses. Model-written.
version: "3.1"
stories:

- story: a phone number
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: social+thank
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_welcome
  - intent: social+goodbye
  - action: utter_goodbye
  - action: action_end_visit

- story: a phone number, politely
  steps:
  - intent: request+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: fragment+email
  - action: action_tell_email

- story: a phone number by keywords
  steps:
  - intent: fragment+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: fragment+locate
  - action: action_tell_room
  - action: utter_offer_guide

- story: has somebody a phone
  steps:
  - intent: check+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: check+email
  - action: action_tell_email

- story: hello, a phone number
  steps:
  - intent: request+greet+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: utter_hello
  - action: action_tell_phone
  - intent: social+thank+goodbye
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_goodbye
  - action: action_end_visit

- story: an e-mail address
  steps:
  - intent: ask+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_email
  - intent: request+spell
  - action: action_spell
  - intent: social+thank
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_welcome

- story: an e-mail address, politely
  steps:
  - intent: request+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_email
  - intent: ask+phone
  - action: action_tell_phone
  - intent: ask+locate
  - action: action_tell_room
  - action: utter_offer_guide

- story: an e-mail address by keywords
  steps:
  - intent: fragment+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_email
  - intent: ask+inform
    entities: [person]
  - action: action_tell_email

- story: hello, an e-mail address
  steps:
  - intent: ask+greet+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: utter_hello
  - action: action_tell_email

- story: a desk's phone
  steps:
  - intent: ask+phone
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_phone
  - intent: ask+inform
    entities: [place]
  - action: action_tell_phone
  - intent: ask+locate
  - action: action_tell_room
  - action: utter_offer_guide

- story: a desk's e-mail
  steps:
  - intent: check+email
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_email
  - intent: fragment+phone
  - action: action_tell_phone

- story: a room's phone
  steps:
  - intent: fragment+phone
    entities: [code]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_phone

- story: a department's office
  steps:
  - intent: request+phone
    entities: [department]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_phone
  - intent: request+email
    entities: [department]
  - action: action_tell_email

- story: a role's phone
  steps:
  - intent: ask+phone
    entities: [role]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: ask+email
    entities: [role, department]
  - action: action_tell_email

- story: contact details
  steps:
  - intent: request+phone+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - action: action_tell_email
  - intent: ask+inform
    entities: [person]
  - action: action_tell_phone
  - action: action_tell_email

- story: a desk's contact details
  steps:
  - intent: ask+phone+email
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_phone
  - action: action_tell_email

- story: room and phone
  steps:
  - intent: ask+locate+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: action_tell_phone
  - intent: request+guide
  - action: action_guide

- story: room and e-mail
  steps:
  - intent: request+locate+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: action_tell_email
  - intent: fragment+phone
  - action: action_tell_phone

- story: all three
  steps:
  - intent: request+locate+phone+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: action_tell_phone
  - action: action_tell_email
  - intent: social+thank
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_welcome

- story: all three for a desk
  steps:
  - intent: ask+locate+phone+email
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: action_tell_phone
  - action: action_tell_email

- story: hello, several details
  steps:
  - intent: request+greet+phone+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: utter_hello
  - action: action_tell_phone
  - action: action_tell_email

- story: two people's phones
  steps:
  - intent: request+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true, shared: true]
  - action: action_tell_phone
  - intent: fragment+email
  - action: action_tell_email

- story: two people's contact details
  steps:
  - intent: request+phone+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true, shared: true]
  - action: action_tell_phone
  - action: action_tell_email

- story: the same for somebody else
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: ask+inform
    entities: [person]
  - action: action_tell_phone
  - intent: fragment+inform
    entities: [person]
  - action: action_tell_phone

- story: the wrong person's phone
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: reject+deny+inform
    entities: [person]
  - action: action_tell_phone

- story: the wrong detail
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: reject+deny+email
  - action: action_tell_email
  - intent: reject+deny+phone
  - action: action_tell_phone

- story: the room, then the phone
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: ask+phone
  - action: action_tell_phone
  - intent: ask+email
  - action: action_tell_email

- story: the number instead of the walk
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: reject+deny+phone
  - action: action_tell_phone

- story: yes, but a number first
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm+phone
  - action: action_tell_phone

- story: thanks, and the e-mail
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: fragment+email+thank
  - action: action_tell_email

- story: details with no map
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person]
  - action: action_tell_phone
  - intent: ask+email
  - action: action_tell_email

- story: everybody's numbers
  steps:
  - intent: request+phone+email+everyone
  - slot_was_set: [match: none]
  - action: utter_named_only
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - action: action_tell_email

- story: the whole directory
  steps:
  - intent: request+everyone
  - slot_was_set: [match: none]
  - action: utter_named_only

- story: a floor's numbers
  steps:
  - intent: request+phone
    entities: [floor]
  - slot_was_set: [match: one, kind: floor, reachable: true]
  - action: utter_named_only
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [kind: person]
  - action: action_tell_phone

- story: a department's addresses
  steps:
  - intent: request+email
    entities: [department]
  - slot_was_set: [match: one, kind: department]
  - action: utter_named_only
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [kind: person, reachable: true]
  - action: action_tell_email

- story: all phone numbers
  steps:
  - intent: request+phone+everyone
  - slot_was_set: [match: none]
  - action: utter_named_only

- story: a whole department's phones
  steps:
  - intent: ask+phone+everyone
  - slot_was_set: [match: none]
  - action: utter_named_only

- story: spelling a name
  steps:
  - intent: ask+spell
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_spell
  - intent: request+repeat
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: action_repeat
