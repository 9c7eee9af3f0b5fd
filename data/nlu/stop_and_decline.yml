# Visitors stopping the robot, declining to be led, or only talking about being led. Model-written and model-labelled.
version: "3.1"
nlu:
- intent: request+stop
  examples: |
    - Stop, now!
    - please stop
    - stop moving
    - stop right there
    - wait
    - wait up
    - hold on a minute
    - hold it
    - halt
    - freeze
    - pause
    - stay here
    - stay where you are
    - don't move
    - don't go any further
    - nevermind it doesn't matter
    - cancel
    - abort
    - leave it
    - could you stop for a moment
    - can we take a little break
    - whoa whoa slow down wait
    - stop i dropped my glove
    - wait my phone's ringing
    - hang on my friend's still paying the taxi
    - stop you're going too fast
    - for god's sake stand still
    - kindly wait two minutes
    - stop taking me to the [library]{"entity": "place", "role": "rejected"}
    - forget about [Martin]{"entity": "person", "role": "rejected"}
    - never mind room [12]{"entity": "code", "role": "rejected"}
    - stop i can see it from here
    - oh wait there she is now coming down the corridor so you can stop here
    - hold on a tick my grandson has wandered off to look at something and i need him to catch up with us
    - stpo
    - uh wait wait hang on
    - Would you mind pausing here, please?
    - quit it
    - give me a sec
    - sorry can you just hold still for a bit i've got a stone in my shoe and i need to get it out
    - wait wait i've just spotted an old colleague over there and i want to say hello before we go on
    - oh forget the whole thing i've just looked at the letter again and the appointment is next week
    - brake
    - let's not bother
- intent: fragment+stop
  examples: |
    - one moment
    - enough
    - not so fast
    - one sec
- intent: state+stop
  examples: |
    - that's far enough
    - i don't want to go there any more
    - i can't keep up with you
    - you can stop now
    - they've just messaged to say the whole thing is cancelled so there's no point going any further
- intent: request+stop+thank
  examples: |
    - you can stop i've found it thank you
    - thanks wait here a moment
- intent: request+stop+goodbye
  examples: |
    - forget it bye
    - stop i have to leave see you
- intent: request+stop+thank+goodbye
  examples: |
    - never mind thank you goodbye
- intent: request+greet+stop
  examples: |
    - hello hello robot stop please
- intent: reject+deny+stop
  examples: |
    - no no wait
    - stop this is the wrong way
    - no stop i didn't ask you to go anywhere
    - wait that's not who i meant
- intent: accept+affirm+stop
  examples: |
    - yes stop
    - yes but wait a moment
- intent: ask+stop+locate
  examples: |
    - wait where's the [toilet](place)
    - never mind that where is [Carla Neri](person)
    - stop which floor is it on
    - forget the [cafe]{"entity": "place", "role": "rejected"} where's room [3.9](code)
- intent: request+stop+need
  examples: |
    - stop i need a wee first
    - hang on i need to get some water
    - wait i have to print something before we go
- intent: ask+stop+phone
  examples: |
    - hold on what's her number
    - never mind what's the extension for [Ali](person)
- intent: request+stop+email
  examples: |
    - stop just give me his email
- intent: ask+stop+distance
  examples: |
    - wait how far is it
- intent: request+stop+directions
  examples: |
    - stop here and tell me the rest of the way
- intent: state+stop+step_free
  examples: |
    - wait i can't do these stairs
    - stop i've got a pram and those are steps
- intent: ask+stop+fact
  examples: |
    - hang on what time do you close
- intent: request+stop+repeat
  examples: |
    - wait say that again
- intent: reject+deny
  examples: |
    - don't take me
    - don't take me there
    - please do not lead me anywhere
    - no thanks i'll manage
    - no need to come with me
    - i don't need an escort
    - i know the way
    - you don't have to walk me
    - no i can take it from here
    - I'll make my own way, if you don't mind.
    - i don't want to be guided
    - nah i'm good i'll walk
    - no need i will go by myself only
    - not now maybe later
    - i not want you take me
    - i'm not following a robot
    - dont bring me
    - don't bother showing me
    - don't take me to the [canteen]{"entity": "place", "role": "rejected"}
    - don't go to room [2.10]{"entity": "code", "role": "rejected"}
    - do not bring me to [Felix Braun]{"entity": "person", "role": "rejected"}
    - no need to walk me to dr [Shah]{"entity": "person", "role": "rejected"}'s office
    - i don't want to go to the [third floor]{"entity": "floor", "role": "rejected"}
    - i can find the [lifts]{"entity": "place", "role": "rejected"} on my own
    - i never said take me to [accounts]{"entity": "department", "role": "rejected"}
    - whatever you do don't lead me to the [manager]{"entity": "role", "role": "rejected"}
    - you needn't take us to the [shop]{"entity": "place", "role": "rejected"}
    - i'm not asking you to take me to her
    - i worked here for eleven years before i retired so i really don't need anyone to take me to the [boardroom]{"entity": "place", "role": "rejected"}
    - my colleague is coming down to fetch me in a minute so there's no need for you to take me up
    - don't take me yet
    - i've been sitting in a car all day and i'd like to wander about by myself so please don't lead me
    - i have to wait here for my husband anyway so don't take me to the [ward]{"entity": "place", "role": "rejected"} just now
    - i didn't say go to [Nils]{"entity": "person", "role": "rejected"}
- intent: request+deny
  examples: |
    - could you take me later
    - can you take me there in half an hour instead
    - take me to the [gallery]{"entity": "place", "role": "rejected"} later not now
    - maybe walk me there after lunch
    - could you bring me to [Jo]{"entity": "person", "role": "rejected"} some other time
    - let me find it by myself
- intent: reject+deny+thank
  examples: |
    - thanks for the offer but i'll go alone
    - that's kind of you thank you but don't take me
    - no i'll find the [chapel]{"entity": "place", "role": "rejected"} myself thanks for your help
    - Thank you very much, but there is no need to accompany us.
- intent: reject+deny+goodbye
  examples: |
    - no i'll get there on my own bye
    - don't come along see you later
- intent: reject+deny+thank+goodbye
  examples: |
    - no need to lead me thanks a lot bye now
- intent: reject+deny+phone
  examples: |
    - don't take me to [Ruth Klein](person) just give me her number
    - no i won't go up i'll ring him what's the extension
- intent: reject+deny+email
  examples: |
    - i don't need taking to [Sven](person) i only want his email
- intent: reject+deny+distance
  examples: |
    - don't go to the [pool](place) yet how far is it
- intent: reject+deny+locate
  examples: |
    - don't walk me to [Ada Obi](person) only tell me which room she's in
- intent: reject+deny+directions
  examples: |
    - please don't lead me to [5.5](code) just tell me how to get there
- intent: aside+off_topic
  examples: |
    - last time it took me to the wrong room
    - yesterday a nice man took me to the cafe
    - my friend said the robot took her all the way upstairs
    - imagine if it took us to the roof
    - if you said take me to the exit it would probably just drive off
    - i nearly said take me to your leader
    - apparently you just say go to and then a room and off it goes
    - dad's going to take me to the zoo on saturday
    - the taxi took me to the other campus first
    - i wonder what would happen if someone told it to go to the basement
    - she told him to lead the way and he walked into a door
    - they used to have a porter who walked you to the ward
    - darling shall i take you home after this
    - if i had more time i would have let it guide me
    - we had one at the airport that brought us right to the gate and the kids talked about it for weeks
    - he never takes me anywhere
    - and then i said keep going and she just laughed
    - so i told the driver take me to the station and he went the long way round and charged me twenty quid
    - do you remember when grandad used to take us to the museum every half term
