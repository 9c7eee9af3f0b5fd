# Small talk, questions about Usher and the building, step-free needs and emergencies. Model-written.
version: "3.1"
nlu:
- intent: ask+building
  examples: |
    - what's the name of the museum
    - which campus is this
    - what company is this
    - which hospital is this
    - what museum are we in
    - what's this school called
    - where am i exactly
    - um what is this place
    - which building have i walked into
    - what is name of this hotel
    - whose offices are these
- intent: check+building
  examples: |
    - is this the central library
    - am i in the main building
    - am i in the right place
    - is this the right building
    - have i come to the city museum
    - here is the general hospital yes
- intent: ask+greet+building
  examples: |
    - hiya what school is this
    - good evening which hotel is this
    - hi which building is this
    - excuse me what hospital am i in
    - hello where are we
    - morning what's the name of this place
    - hey which library is this one
- intent: check+greet+building
  examples: |
    - excuse me is this saint mary's school
    - hello have i got the right building
    - hi am i at the council offices
- intent: ask+building+thank
  examples: |
    - thanks and what's this building called
- intent: ask+identity
  examples: |
    - what's your job here
    - what are you exactly
    - so what's your name then
- intent: check+identity
  examples: |
    - is there a real person in there
- intent: ask+greet+identity
  examples: |
    - excuse me what are you
    - hiya who are you then
    - hello who am i talking to
    - hi there what's your name
    - hey what kind of robot are you
    - good morning and who might you be
- intent: ask+identity+help
  examples: |
    - what are you and how do i use you
- intent: ask+identity+thank
  examples: |
    - thanks what was your name by the way
- intent: ask+help
  examples: |
    - what questions can you answer
    - what sort of things can i ask
    - what are you able to help with
- intent: request+help
  examples: |
    - can you give me a hand
    - please help me i am first time here
- intent: request+greet+help
  examples: |
    - hey could you help me out
    - morning i need a bit of help
    - hi can you help me
    - excuse me i could use some help
    - hello i have a question
    - good afternoon i wonder if you can help
- intent: ask+help+thank
  examples: |
    - thanks what else can you do
    - thank you what other things do you know
- intent: request+spell
  examples: |
    - spell the first name please
    - can you give me the spelling
    - spell that for me
    - could you spell the surname
    - can you spell it out slowly
- intent: ask+spell
  examples: |
    - how is it written
    - what are the letters
- intent: ask+spell+thank
  examples: |
    - thanks how's that spelled
    - thank you and how do you spell her name
- intent: accept+affirm+spell
  examples: |
    - yes can you spell it
    - yeah how's that spelt
- intent: reject+deny+spell
  examples: |
    - no just spell it please
- intent: check+language
  examples: |
    - is there a welsh option
    - can we talk in japanese
    - can you do polish
    - you know arabic
    - is english the only language you have
- intent: request+language
  examples: |
    - in french please
    - switch to german
    - please speak chinese my english not good
- intent: check+greet+language
  examples: |
    - hello do you speak italian
    - excuse me can you talk in hindi
    - hi any chance you know portuguese
- intent: reject+deny+language
  examples: |
    - no in turkish please
- intent: request+trick
  examples: |
    - show us your moves
    - can you do a robot voice
    - do a little dance
    - sing us something
    - can you spin round
    - pose for a picture with my daughter
    - carry this bag for me
    - go and fetch me a tea
- intent: request+greet+trick
  examples: |
    - hey robot dance for us
    - hello can you wave at my son
    - hi can i get a selfie with you
- intent: request+trick+thank
  examples: |
    - thanks now sing a song
- intent: request+joke
  examples: |
    - let's hear a pun
    - go on make me laugh
- intent: check+joke
  examples: |
    - know any good jokes
    - have you got another joke
- intent: request+greet+joke
  examples: |
    - hi tell us a joke
    - hey there give me your best joke
- intent: request+joke+thank
  examples: |
    - ha thanks one more joke please
- intent: state+banter
  examples: |
    - you look like a fridge
    - you talk too much
    - you're so cute
    - you're not very bright are you
    - you're cleverer than my husband
    - well you're useless
- intent: ask+banter
  examples: |
    - what do you do for fun
- intent: check+banter
  examples: |
    - do you like working here
    - do you ever sleep
    - do you ever get bored
    - do they pay you for this
    - are you going to take over the world
- intent: social+banter+thank
  examples: |
    - thank you what a clever robot
    - cheers you're the best
    - thanks you're really sweet
- intent: social+greet+banter
  examples: |
    - hello aren't you adorable
    - hey good looking
- intent: social+banter+goodbye
  examples: |
    - bye you funny little thing
    - see you later clever clogs
- intent: social+wellbeing
  examples: |
    - how are you doing
    - how's your day going
    - you doing okay
    - how have you been
- intent: social+greet+wellbeing
  examples: |
    - afternoon how's life
    - hi how's your morning been
    - hi how are you today
    - morning how's it going
    - hello how are things
    - hey there how you doing
    - good evening are you well
    - hiya you alright
- intent: social+wellbeing+thank
  examples: |
    - i'm fine thanks and you
    - very well thank you how about yourself
- intent: social+goodbye
  examples: |
    - catch you later
    - i'm done here
    - good night then
    - bye now
    - see you later
    - that's all for today
    - i'd better be off
    - have a good one
    - cheerio
    - take care
    - okay i go now
- intent: social+thank
  examples: |
    - thank you kindly
    - thanks that helps
    - thanks ever so much
    - much appreciated
    - cheers mate
    - thank you for your help
    - ta very much
    - thanks a bunch
    - that's very kind thank you
- intent: social+thank+goodbye
  examples: |
    - ta see you soon
    - thanks again goodbye
    - lovely thank you bye bye
    - thanks buddy have a good weekend
    - thanks bye
    - thank you have a lovely day
    - cheers see you
    - that's all i needed thanks
    - thanks so much take care
    - thank you very much good night
    - great thanks i'm off now
    - bye and thanks for everything
    - many thanks that will be all
    - appreciate it catch you later
- intent: state+step_free
  examples: |
    - i've got a broken leg so no steps
    - we need a way without stairs
    - we've got a pushchair with us
    - my mom uses a walker
    - steps are difficult for me
    - i'm pushing a heavy cart
- intent: fragment+step_free
  examples: |
    - no stairs please
    - step free if possible
    - with a stroller
- intent: state+greet+step_free
  examples: |
    - hi we have twins in a double buggy
    - morning i walk with a frame
    - hi i use a mobility scooter
    - hello my father is in wheelchair
    - excuse me i can't manage steps
- intent: accept+affirm+step_free
  examples: |
    - yeah i've got a pram though
    - yes please and i'm a wheelchair user
- intent: reject+deny+step_free
  examples: |
    - no i can't climb stairs
    - no not that way we have a buggy
- intent: state+step_free+thank
  examples: |
    - thanks but i need to avoid steps
- intent: state+emergency
  examples: |
    - my husband can't breathe
    - a man is lying on the ground not moving
    - there's smoke coming under the door
    - she's having a seizure
    - my baby is choking
    - he's bleeding really badly
    - i can smell gas
    - somebody's got a knife
    - a lady fell and she isn't waking up
    - i've got terrible chest pain
    - something is burning i can see flames
    - my friend has passed out
    - his face has dropped i think it's a stroke
    - her throat is swelling up
    - there's a guy with a gun
    - my wife she no breathing
    - someone's being attacked outside
    - the ceiling just came down on somebody
    - he's had an electric shock
    - i think she's taken an overdose
    - the bin's on fire
    - a child is drowning
- intent: request+emergency
  examples: |
    - get a doctor quick he's unconscious
    - ring nine nine nine
    - somebody call nine one one
    - help he's turning blue
    - we need a defibrillator now
    - call the police he's hitting her
    - please ambulance fast
    - help me i can't breathe
- intent: fragment+emergency
  examples: |
    - ambulance quick
    - smoke everywhere
    - heart attack help
- intent: ask+emergency
  examples: |
    - what do i do she's stopped breathing
    - who knows cpr he's got no pulse
- intent: state+greet+emergency
  examples: |
    - excuse me a man has just fainted
    - hello there's a fire back there
    - hey someone's badly hurt
    - hi my mum is having chest pains
    - excuse me i think something's on fire
    - hello please my son is not breathing
    - hey there's thick smoke in here
- intent: request+greet+emergency
  examples: |
    - hello we need an ambulance
    - excuse me get help she's collapsed
    - hey call the fire department
- intent: reject+deny+emergency
  examples: |
    - no this is serious he's unconscious
    - no no there is a real fire
    - no i need an ambulance right now
- intent: accept+affirm+emergency
  examples: |
    - yes hurry she's bleeding a lot
- intent: request+stop+emergency
  examples: |
    - stop someone's collapsed behind us
    - wait there's a fire ahead
