# Visitors reporting a fire, a danger or a medical emergency, with a few near misses. Model-written and model-labelled.
version: "3.1"
nlu:
- intent: state+emergency
  examples: |
    - there's a fire
    - the [kitchen](place) is on fire
    - i can smell smoke
    - there's smoke coming out of room [2.14](code)
    - something's burning on the [third floor](floor)
    - it smells strongly of gas
    - a bin's caught fire
    - someone has collapsed
    - a man fainted in the [toilets](place) and he won't wake up
    - she's not breathing
    - i think i'm having a heart attack
    - i've got crushing pain in my chest
    - i can't breathe
    - my son is choking
    - he's having a seizure
    - my wife's face has dropped and she's slurring
    - there's blood everywhere it won't stop
    - an old lady fell down the [stairs](place) and isn't moving
    - my throat is swelling up i ate peanuts
    - my waters have broken and the baby's coming
    - This is an emergency!
    - there's a man with a knife
    - somebody's got a gun
    - someone is being attacked outside
    - i think there's a bomb
    - people are trapped in the [lift](place)
    - the ceiling has come down on somebody
    - a guy just got electrocuted
    - acid has spilled in the [lab](place) and people are coughing
    - my friend took a load of pills and i can't wake her
    - one person is fallen down unconscious
    - my mummy fell over and she won't talk to me
    - i was just bringing the parcels round the back and there are flames coming out of one of the windows
    - we were sitting having our tea and my husband suddenly went grey and clutched his arm and now he's on the floor
    - [Dan](person) has passed out
    - theres a fier
    - there's a child under the water in the [pool](place)
    - she's having a bad asthma attack and has no inhaler
    - someone's about to jump off the roof
    - my little girl has gone missing and i saw a stranger take her
    - i don't want to make a fuss but there's a gentleman slumped on the bench over there and i can't feel a pulse
    - i went to plug the heater in and it went bang and now the carpet is alight and it's spreading
    - my colleague is diabetic and she's gone all confused and sweaty and now she can't stand up
    - a cyclist has just been hit by a van right outside your front door and he's not getting up
    - water's pouring onto the fuse box and it's sparking
- intent: fragment+emergency
  examples: |
    - fire
    - FIRE FIRE!
    - emergency
    - ambulance
    - help fire
    - medical emergency
    - heart attack
    - gas leak
    - doctor quick he's dying
    - smoke [upstairs](floor) lots of smoke
    - police quick
    - man down
- intent: request+emergency
  examples: |
    - call an ambulance
    - call 911
    - ring 999 now
    - get the fire brigade
    - somebody call the police he's hitting her
    - we need a defibrillator his heart's stopped
    - help me i'm badly hurt
    - get help she's bleeding heavily
    - please do something fast my father is not responding
    - Get everyone out, the building is burning!
    - i need a paramedic right now
- intent: ask+emergency
  examples: |
    - what do i do he's stopped breathing
    - who knows cpr a woman's collapsed
    - how do i raise the alarm there's a fire
- intent: check+emergency
  examples: |
    - is there a doctor here someone's unconscious
    - can anyone help my baby's turning blue
- intent: state+greet+emergency
  examples: |
    - hello there's been a serious accident
    - hey hey something's on fire over there
    - hi sorry i think the man by the door is having a stroke
- intent: request+greet+emergency
  examples: |
    - hello please we need an ambulance quickly
- intent: accept+affirm+emergency
  examples: |
    - yes it's an emergency
    - yes he's unconscious hurry
- intent: reject+deny+emergency
  examples: |
    - no you don't understand there's a real fire
    - no not a plaster she needs an ambulance
- intent: request+stop+emergency
  examples: |
    - stop someone's fallen and cracked their head open
    - wait there's smoke pouring down the corridor
- intent: ask+locate
  examples: |
    - just for future reference where are the [fire exits](place)
    - where would i go for the [ambulance bay](place)
    - i'm here for the yearly inspection where is the [fire alarm panel](place)
- intent: state+need
  examples: |
    - i burnt my tongue on the soup
    - i've got a bit of heartburn
    - it's only a paper cut but it stings
    - i've had a tickly cough all day
