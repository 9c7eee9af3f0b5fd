# Names that are missing, shared, doubtful or unknown. Model-written.
version: "3.1"
stories:

- story: which of two, for a room
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide

- story: which of two, for a phone
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [department]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_phone

- story: which of two, for an e-mail
  steps:
  - intent: request+email
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [ordinal]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_email
  - intent: reject+deny+inform
    entities: [ordinal]
  - action: action_tell_email

- story: which, for both details
  steps:
  - intent: request+phone+email
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: state+inform
    entities: [role]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_phone
  - action: action_tell_email

- story: which, after only a name
  steps:
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: which, by ruling one out
  steps:
  - intent: request+phone
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: reject+deny+inform
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_phone

- story: which, twice
  steps:
  - intent: state+locate
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [department]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: which, and both
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [ordinal]
  - slot_was_set: [match: one, reachable: true, shared: true]
  - action: action_tell_phone

- story: which room
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: several, kind: place]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [ordinal]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: which, before leading
  steps:
  - intent: request+guide
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_guide

- story: which, before directions
  steps:
  - intent: ask+directions
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: action_give_directions
  - action: utter_offer_guide

- story: which, and neither
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: reject+deny
  - slot_was_set: [match: unknown]
  - action: utter_ask_spelling
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: which, and a yes that says nothing
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: accept+affirm
  - slot_was_set: [match: none, kind: null]
  - action: action_repeat
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone

- story: which, said again
  steps:
  - intent: ask+email
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: ask+repeat
  - slot_was_set: [match: none, kind: null]
  - action: action_repeat
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_email

- story: which, and something else instead
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: which, with talk between
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: aside+off_topic
  - slot_was_set: [match: none, kind: null]
  - action: utter_out_of_scope
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone

- story: which, dropped
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: request+stop
  - slot_was_set: [match: none, kind: null]
  - action: utter_dropped

- story: hello, and which
  steps:
  - intent: state+greet+locate
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: utter_hello
  - action: action_ask_which

- story: which, for the second of two
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: several, kind: person, shared: true]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true, shared: false]
  - action: action_tell_phone

- story: a close name, for a room
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide

- story: a close name, for a phone
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_phone

- story: a close name, for an e-mail
  steps:
  - intent: fragment+email
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: accept+affirm+thank
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_email

- story: a close name, for both details
  steps:
  - intent: request+phone+email
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: accept+affirm+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_phone
  - action: action_tell_email

- story: a close name, for a job
  steps:
  - intent: ask+describe
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_describe

- story: a close name, before leading
  steps:
  - intent: request+guide
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_guide

- story: a close name, and only a name
  steps:
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a close name that is wrong
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: reject+deny
  - slot_was_set: [match: unknown]
  - action: utter_ask_spelling
  - intent: fragment+inform
    entities: [letters]
  - slot_was_set: [match: unsure]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_phone

- story: a close name, corrected
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: reject+deny+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a close name, spelt and still unknown
  steps:
  - intent: request+guide
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: reject+deny
  - slot_was_set: [match: unknown]
  - action: utter_ask_spelling
  - intent: fragment+inform
    entities: [letters]
  - action: utter_person_not_found

- story: a close place
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: unsure, kind: place]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a close code
  steps:
  - intent: fragment+inform
    entities: [code]
  - slot_was_set: [match: unsure, kind: place]
  - action: action_confirm
  - intent: reject+deny
  - slot_was_set: [match: unknown]
  - action: utter_place_not_found

- story: a close department
  steps:
  - intent: ask+occupants
    entities: [department]
  - slot_was_set: [match: unsure, kind: department]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one]
  - action: action_list_occupants

- story: a stranger
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: unknown, kind: person]
  - action: utter_person_not_found
  - intent: ask+phone
  - action: utter_person_not_found

- story: a stranger's phone, then somebody else's
  steps:
  - intent: request+phone
    entities: [person]
  - slot_was_set: [match: unknown, kind: person]
  - action: utter_person_not_found
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_phone

- story: a stranger after a known name
  steps:
  - intent: ask+email
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_email
  - intent: ask+inform
    entities: [person]
  - slot_was_set: [match: unknown, reachable: false]
  - action: utter_person_not_found
  - intent: social+thank
  - slot_was_set: [match: none, kind: null]
  - action: utter_welcome

- story: only a stranger's name
  steps:
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: unknown, kind: person]
  - action: utter_person_not_found
  - intent: social+acknowledge
  - slot_was_set: [match: none, kind: null]
  - action: utter_anything_else

- story: led to a stranger
  steps:
  - intent: request+guide
    entities: [person]
  - slot_was_set: [match: unknown, kind: person]
  - action: utter_person_not_found
  - intent: reject+deny
  - slot_was_set: [match: none, kind: null]
  - action: utter_anything_else

- story: a stranger, heard
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: unknown, kind: person, spoken: true]
  - action: utter_ask_spelling
  - intent: fragment+inform
    entities: [letters]
  - slot_was_set: [match: unsure]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a stranger's phone, heard
  steps:
  - intent: request+phone
    entities: [person]
  - slot_was_set: [match: unknown, kind: person, spoken: true]
  - action: utter_ask_spelling
  - intent: fragment+inform
    entities: [letters]
  - action: utter_person_not_found

- story: a stranger's e-mail, heard twice
  steps:
  - intent: request+email
    entities: [person]
  - slot_was_set: [match: unknown, kind: person, spoken: true]
  - action: utter_ask_spelling
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: unsure]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_email

- story: a garbled yes
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: unsure, kind: person, spoken: true]
  - action: action_confirm
  - intent: aside+off_topic
  - slot_was_set: [match: none, kind: null, doubt: true]
  - action: utter_yes_or_no
  - intent: accept+affirm
  - slot_was_set: [match: one, kind: person, reachable: true, doubt: false]
  - action: action_tell_phone

- story: a garbled choice
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: several, kind: person, spoken: true]
  - action: action_ask_which
  - intent: aside+off_topic
  - slot_was_set: [match: none, kind: null, doubt: true]
  - action: utter_not_caught
  - intent: fragment+inform
    entities: [ordinal]
  - slot_was_set: [match: one, kind: person, reachable: true, doubt: false]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a garbled name
  steps:
  - intent: request+email+unnamed
  - slot_was_set: [match: none, spoken: true]
  - action: utter_ask_who
  - intent: aside+off_topic
  - slot_was_set: [doubt: true]
  - action: utter_not_caught
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true, doubt: false]
  - action: action_tell_email

- story: a garbled answer to the offer
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true, spoken: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: aside+off_topic
  - slot_was_set: [match: none, kind: null, reachable: false, doubt: true]
  - action: utter_offer_again
  - intent: accept+affirm
  - slot_was_set: [match: one, kind: place, reachable: true, doubt: false]
  - action: action_guide

- story: a garbled word out of nowhere
  steps:
  - intent: aside+off_topic
  - slot_was_set: [match: none, doubt: true, spoken: true]
  - action: utter_out_of_scope

- story: a close name, before directions
  steps:
  - intent: ask+directions
    entities: [person]
  - slot_was_set: [match: unsure, kind: person]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: action_give_directions
  - action: utter_offer_guide

- story: not willing to spell
  steps:
  - intent: state+locate
    entities: [person]
  - slot_was_set: [match: unknown, kind: person, spoken: true]
  - action: utter_ask_spelling
  - intent: reject+deny
  - slot_was_set: [match: none, kind: null]
  - action: utter_anything_else

- story: an unknown place
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: unknown, kind: place]
  - action: utter_place_not_found
  - intent: fragment+inform
    entities: [place]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: an unknown code
  steps:
  - intent: fragment+inform
    entities: [code]
  - slot_was_set: [match: unknown, kind: place]
  - action: utter_place_not_found
  - intent: ask+occupants
    entities: [code]
  - action: utter_place_not_found

- story: an unknown floor
  steps:
  - intent: ask+describe
    entities: [floor]
  - slot_was_set: [match: unknown, kind: floor]
  - action: utter_place_not_found

- story: led to an unknown place
  steps:
  - intent: request+guide
    entities: [place]
  - slot_was_set: [match: unknown, kind: place]
  - action: utter_place_not_found

- story: one of two is unknown
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: unknown, kind: person, shared: true]
  - action: utter_person_not_found

- story: whose phone
  steps:
  - intent: request+phone+unnamed
  - slot_was_set: [match: none]
  - action: utter_ask_who
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone

- story: whose e-mail
  steps:
  - intent: ask+email
  - slot_was_set: [match: none]
  - action: utter_ask_who
  - intent: state+inform
    entities: [person]
  - slot_was_set: [match: several, kind: person]
  - action: action_ask_which
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_email

- story: looking for somebody
  steps:
  - intent: state+locate+unnamed
  - slot_was_set: [match: none]
  - action: utter_ask_where
  - intent: state+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: looking for a room
  steps:
  - intent: request+locate
  - slot_was_set: [match: none]
  - action: utter_ask_where
  - intent: fragment+inform
    entities: [code]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: led where
  steps:
  - intent: request+guide
  - slot_was_set: [match: none]
  - action: utter_ask_where
  - intent: fragment+inform
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_guide

- story: directions to where
  steps:
  - intent: request+directions
  - slot_was_set: [match: none]
  - action: utter_ask_where
  - intent: fragment+inform
    entities: [place]
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: action_give_directions
  - action: utter_offer_guide

- story: who is who
  steps:
  - intent: ask+describe
  - slot_was_set: [match: none]
  - action: utter_ask_who
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_describe

- story: a follow-up with nothing in it
  steps:
  - intent: fragment+inform
  - slot_was_set: [match: none]
  - action: utter_ask_where
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: not who was wanted
  steps:
  - intent: ask+phone
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
  - intent: reject+deny
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_ask_again
  - intent: fragment+inform
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_phone
