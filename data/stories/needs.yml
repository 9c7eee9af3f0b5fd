# Needs, and a site's own facts. Model-written.
version: "3.1"
stories:

- story: a need
  steps:
  - intent: state+need
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - action: action_guide

- story: asking where a need is served
  steps:
  - intent: ask+need
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: ask+phone
  - action: action_tell_phone

- story: is a need served
  steps:
  - intent: check+need
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: reject+deny
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_anything_else

- story: hello, a need
  steps:
  - intent: request+greet+need
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: utter_hello
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: social+thank
  - slot_was_set: [match: none, kind: null, reachable: false]
  - action: utter_welcome

- story: a need with no map
  steps:
  - intent: state+need
  - slot_was_set: [match: one, kind: place]
  - action: action_tell_room

- story: a need that nothing serves
  steps:
  - intent: state+need
  - slot_was_set: [match: unknown, kind: place]
  - action: utter_place_not_found
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a need that may be served
  steps:
  - intent: ask+need
  - slot_was_set: [match: unsure, kind: place]
  - action: action_confirm
  - intent: accept+affirm
  - slot_was_set: [match: one, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide

- story: a need, wrongly guessed
  steps:
  - intent: state+need
  - slot_was_set: [match: unsure, kind: place]
  - action: action_confirm
  - intent: reject+deny
  - slot_was_set: [match: unknown]
  - action: utter_place_not_found

- story: a need that a fact answers
  steps:
  - intent: ask+need
  - slot_was_set: [match: unknown, kind: place, fact: likely]
  - action: action_tell_fact
  - intent: social+thank
  - slot_was_set: [match: none, kind: null, fact: null]
  - action: utter_welcome

- story: a need that the site words itself
  steps:
  - intent: ask+need
  - slot_was_set: [match: one, kind: place, fact: sure, reachable: true]
  - action: action_tell_fact

- story: a doubtful need that the site words itself
  steps:
  - intent: ask+need
  - slot_was_set: [match: unsure, kind: place, fact: sure]
  - action: action_tell_fact

- story: who to ring about a need
  steps:
  - intent: ask+phone+need
  - slot_was_set: [match: one, kind: place, reachable: true]
  - action: action_tell_room
  - action: action_tell_phone

- story: being led to what one needs
  steps:
  - intent: request+need+guide
  - slot_was_set: [match: one, kind: place, reachable: true, doubt: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: accept+affirm
  - slot_was_set: [doubt: false]
  - action: action_guide

- story: a fact
  steps:
  - intent: ask+fact
  - slot_was_set: [match: none, fact: likely]
  - action: action_tell_fact
  - intent: check+fact
  - slot_was_set: [fact: sure]
  - action: action_tell_fact
  - intent: social+thank
  - slot_was_set: [fact: null]
  - action: utter_welcome

- story: a fact by keyword
  steps:
  - intent: fragment+fact
  - slot_was_set: [match: none, fact: sure]
  - action: action_tell_fact
  - intent: fragment+fact
  - slot_was_set: [fact: likely]
  - action: action_tell_fact

- story: hello, a fact
  steps:
  - intent: ask+greet+fact
  - slot_was_set: [match: none, fact: likely]
  - action: utter_hello
  - action: action_tell_fact

- story: a fact that the site lacks
  steps:
  - intent: ask+fact
  - slot_was_set: [match: none]
  - action: utter_no_fact
  - intent: check+fact
  - action: utter_no_fact
  - intent: ask+fact
  - slot_was_set: [fact: sure]
  - action: action_tell_fact

- story: a fact that sounds off-topic
  steps:
  - intent: aside+off_topic
  - slot_was_set: [match: none, fact: sure]
  - action: action_tell_fact

- story: off-topic talk near a fact
  steps:
  - intent: aside+off_topic
  - slot_was_set: [match: none, fact: likely]
  - action: utter_out_of_scope

- story: a place that is only a fact
  steps:
  - intent: ask+locate
    entities: [place]
  - slot_was_set: [match: unknown, kind: place, fact: likely]
  - action: action_tell_fact

- story: a place that the site words as a fact
  steps:
  - intent: check+locate
    entities: [place]
  - slot_was_set: [match: unknown, kind: place, fact: sure]
  - action: action_tell_fact

- story: a fact that sounds like a request
  steps:
  - intent: ask+locate
  - slot_was_set: [match: none, fact: sure]
  - action: action_tell_fact
  - intent: ask+describe
  - action: action_tell_fact

- story: a fact about booking
  steps:
  - intent: check+book
  - slot_was_set: [match: none, fact: sure]
  - action: action_tell_fact

- story: a fact and a place
  steps:
  - intent: ask+locate+fact
    entities: [place]
  - slot_was_set: [match: one, kind: place, fact: likely, reachable: true]
  - action: action_tell_fact
  - action: action_tell_room
  - action: utter_offer_guide

- story: a fact between questions
  steps:
  - intent: ask+locate
    entities: [person]
  - slot_was_set: [match: one, kind: person, reachable: true]
  - action: action_tell_room
  - action: utter_offer_guide
  - intent: ask+fact
  - slot_was_set: [match: none, kind: null, fact: likely, reachable: false]
  - action: action_tell_fact
  - intent: ask+phone
  - slot_was_set: [match: one, kind: person, fact: null, reachable: true]
  - action: action_tell_phone
