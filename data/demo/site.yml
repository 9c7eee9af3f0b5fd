version: 1
name: Wrenfield Town Hall
start: g-entrance
heading: 90
help_desk: G01
facts:
  - ask: [when are you open, what time do you close]
    answer: The town hall is open from 8:30 am to 6 pm, Monday to Friday, and until noon on Saturday.
  - ask: [how do I get on the wifi, is there internet for visitors]
    answer: Choose the network Wrenfield-Public and accept the terms. It is free.
  - ask: [where can I leave my car, is there a car park]
    answer: The car park is in Tanner Street, and the first hour is free.
  - ask: [where is the bus stop, how do I get to the railway station]
    answer: Buses 4 and 17 stop outside the main entrance, and both go to the railway station.
  - ask: [can I bring my dog in, are pets allowed]
    answer: Only assistance dogs may come in.
  - ask: [when is the next council meeting, can I watch a council meeting]
    answer: The council meets on the first Tuesday of each month at 7 pm, and everyone may watch.
