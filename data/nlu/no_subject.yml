# Requests that leave out who or where, and so are not about the last subject. Model-written.
version: "3.1"
nlu:
- intent: state+locate+unnamed
  examples: |
    - I'm after somebody else as well
    - there's another person I have to see
    - I'm meeting someone
    - I am searching for one person
    - I'm trying to get to a meeting room but I forget which
    - I've also got to find another room
    - I'm supposed to visit a lady who works here
    - I was sent to an office somewhere in this building
    - we're hunting for a certain room
    - I've come to see a friend
    - I have a package for one of your employees
    - I'm also looking for a different place
    - I need to locate a room
    - I want to find an office
    - I am looking for one room
    - looking for a place
- intent: check+locate+unnamed
  examples: |
    - can you look somebody up for me
    - could you find me a room
    - can you find another person for me
    - can I ask you where something is
    - do you know where people sit
    - can I ask about somebody else
- intent: fragment+locate+unnamed
  examples: |
    - find a person
    - find room
    - someone else
    - another room
- intent: state+greet+locate+unnamed
  examples: |
    - hello I'm searching for a room
    - good morning I've come to meet somebody
    - excuse me I need to find an office
    - hey there I'm after a person
- intent: state+locate+unnamed+thank
  examples: |
    - thanks and I'm also trying to find somebody else
    - cheers I've one more room to find
- intent: request+phone+unnamed
  examples: |
    - I need somebody's number
    - I'd like to ring someone who works here
    - could you look up a telephone number
    - give me another person's extension
    - I want the phone of one of the staff
    - can you find a number for somebody else
    - I have to phone a colleague
- intent: request+email+unnamed
  examples: |
    - I'm after someone's email
    - I'd like to write to somebody here
    - could I get an email address for another person
    - I need to send a mail to one of your people
    - look up an e-mail address
- intent: request+phone+email+unnamed
  examples: |
    - I need contact details for somebody
    - can I get in touch with someone else
- intent: request+guide+unnamed
  examples: |
    - take me somewhere else
    - can you lead me to a room
    - could you walk me to somebody's office
    - I'd like you to bring me to another place
    - guide me to someone
- intent: request+directions+unnamed
  examples: |
    - I need directions to a room
    - could you tell me the way to somewhere else
    - I want directions to someone's office
