# Topics of general questions about a building or a visit, with ways of asking. Model-written.
- topic: opening hours
  ask: [opening hours, when do you open, what time do you close, how late are you open, are you open on Sundays, what are the timings, closing time, when is last entry, are you open at the weekend, when do the doors get locked, is it open now, what time does everything shut, how long have we got before you shut, is there any point coming after five, will you still be open in an hour, how early can I get in, when do you kick everyone out]
- topic: holiday closures
  ask: [holiday hours, are you open at Christmas, are you closed on bank holidays, which days of the year are you shut, is it open over Easter, public holidays, are you open on New Year's Day, is there a summer closure, will anyone be here on Thanksgiving, do you shut between Christmas and New Year, is Good Friday a normal day]
- topic: wifi
  ask: [wifi, what's the wifi password, is there free internet, how do I get online, which network do guests use, guest network, wireless login, does eduroam work here, can I connect my laptop to the internet, wi-fi code, is there a hotspot, is there any way to get on the internet, I have no data can I connect here, what do I type in to join the network, my phone is asking for a network password, do guests get internet]
- topic: parking
  ask: [parking, where can I park, is parking free, how much is the car park, is there visitor parking, where do I leave my car, do you validate parking, how long can I park, are there disabled bays, do I need a permit for my car, parking fees, is my car alright where it is, will I get a ticket if I leave the car outside, what would it cost to leave the car all day, can the car stay overnight, is there a space for a minibus]
- topic: electric car charging
  ask: [EV charging, can I charge my car, are there electric car chargers, where do I plug in my electric vehicle, is there a Tesla charger, what does car charging cost, charging bays, do you have rapid chargers for cars, my car battery is low can I top it up here, is there anywhere to plug in a hybrid, do I need an app to charge the car]
- topic: tickets
  ask: [tickets, how much is admission, is entry free, what does it cost to get in, entry fee, do I need a ticket, ticket prices, how much for two adults, can I buy tickets online, do I have to pay to visit, what would it cost for the four of us, do you charge to look round, what's the damage to get in, is there anything to pay at the door]
- topic: discounts
  ask: [discounts, is there a student rate, do seniors pay less, do children go free, concessions, is there a family ticket, do carers get in free, are there any cheaper days, is it any cheaper if I'm retired, do you do anything for veterans, does my student card get me money off, is it less for locals]
- topic: refunds
  ask: [refunds, can I get my money back, can I change my ticket date, cancellation policy, what if I can't come, can I exchange a ticket, is it refundable, we missed our slot, what if we can't use the tickets, I paid twice by mistake, can I move my booking to another day]
- topic: re-entry
  ask: [re-entry, can I go out and come back, is my ticket valid all day, can we leave for lunch and return, do I need a hand stamp, can I get back in later, readmission, can I use the ticket twice, is it okay if I pop out to the car, will I have to pay again if I leave, can we come back this afternoon]
- topic: booking ahead
  ask: [do I need to book, do I need an appointment, can I just walk in, advance booking, are reservations required, do you take walk-ins, is entry timed, how do appointments work, is it alright to just turn up, should I have reserved, will they see me without an appointment]
- topic: payment methods
  ask: [payment methods, do you take cards, can I pay cash, is contactless accepted, do you accept Apple Pay, is UPI accepted, are you cashless, can I pay by cheque, I've only got cash is that okay, can I tap my phone, do you take American Express, will a foreign card work]
- topic: photography
  ask: [photography, can I take photos, is flash allowed, may I film inside, are cameras permitted, can I use a tripod, are selfie sticks allowed, is it okay to take pictures, video recording, would anyone mind if I took a few snaps, can I post pictures of this online, is it okay to get my camera out, am I allowed to livestream]
- topic: dogs
  ask: [dogs, are dogs allowed, can I bring my pet, is my guide dog welcome, pet policy, are service animals permitted, can my puppy come in, is it dog friendly, can I bring a cat, does the dog have to wait outside, is it okay if he's on a lead, I've got my spaniel with me is that a problem, what about emotional support animals]
- topic: smoking
  ask: [smoking, can I smoke here, is vaping allowed, where am I allowed to smoke, is this a smoke-free site, are e-cigarettes permitted, can I have a cigarette outside, smoking rules, would anyone mind if I lit up, do I have to leave the grounds for a cigarette, is it okay to use my vape]
- topic: buses
  ask: [buses, which bus goes to town, where is the bus stop, when is the next bus, public transport, bus timetable, is there a shuttle, when's the last bus, what number bus stops here, can I get into town without a car, how often do the buses come, does anything run to the centre from outside]
- topic: trains
  ask: [trains, where is the nearest station, how do I get to the railway station, is there a metro nearby, nearest tube, train times, do trams stop here, which subway line, can I walk to the station from here, when's the last train back, which underground stop is closest]
- topic: taxis
  ask: [taxi, how do I get a cab, is there a taxi rank, where does Uber pick up, number for a taxi firm, I need a ride home, where can I get an auto, drop-off point, is there any way to get a car to pick me up, do cabs wait outside, can I get a Lyft from here]
- topic: airport
  ask: [airport, how do I get to the airport, is there an airport shuttle, how far is the airport, airport transfer, how long to the terminal, best way to catch my flight, airport bus, how early should I leave for my plane, does anything go straight to the terminal, what's the fare to the airport]
- topic: bikes
  ask: [bikes, where can I lock my bike, is there cycle parking, can I bring my bicycle inside, bike racks, can I hire a bike, are e-scooters allowed, is the bike parking secure, will my bike be safe outside, can a folding bike come in with me, is it okay to chain it to the railings]
- topic: accessibility
  ask: [accessibility, is the building wheelchair accessible, is there disabled access, can I borrow a wheelchair, are there ramps, is there a hearing loop, do you have braille signs, what help is there for disabled visitors, is everything step-free, will my mum manage in her wheelchair, do you do anything for blind visitors, can a mobility scooter get round, is there a sign language interpreter]
- topic: visitor rules
  ask: [visitor rules, do I have to sign in, do visitors need a badge, do I need to show ID, can I walk around unescorted, house rules, what identification should I bring, visitor policy, do I have to wear this the whole time, does somebody need to come and fetch me, I forgot my ID does that matter, can I just go up]
- topic: visiting hours
  ask: [visiting hours, when can I visit a patient, how many visitors per bed, can I stay overnight with my child, ward visiting times, can I visit in the evening, can I bring flowers for a patient, are children allowed on the wards, is it too late to see my dad, can we all go in to see her together, how long can I stay at the bedside, when are relatives let in]
- topic: security checks
  ask: [security checks, will my bag be searched, is there a metal detector, what items are prohibited, can I bring a penknife, do I have to go through screening, banned items, what can't I bring in, does anybody look through your things, do I have to empty my pockets, are scissors a problem]
- topic: bags
  ask: [bag policy, are backpacks allowed, can I bring a suitcase in, is there a size limit for bags, do I have to check my bag, can I keep my handbag with me, luggage rules, are large bags permitted, is this rucksack too big, can I carry my shopping round, will they let me in with a holdall]
- topic: own food and drink
  ask: [can I bring my own food, is eating allowed inside, can I take my coffee in, are water bottles allowed, food and drink rules, can we have a picnic, is outside food permitted, can I bring alcohol, is it okay if I finish my sandwich inside, do I have to throw this drink away, can the kids have their snacks in there]
- topic: menu and diets
  ask: [menu, what's for lunch today, is there vegan food, do you have gluten-free options, is the food halal, allergen information, anything vegetarian, what's the dish of the day, do you do anything without dairy, I have a nut allergy is the food safe, is there a kosher option, what are they serving]
- topic: meal times
  ask: [meal times, when is breakfast, what time is lunch served, when does the cafe close, canteen hours, until when can I get dinner, is the restaurant still serving, when does the kitchen stop, am I too late for breakfast, are they still doing lunch, when do they start serving in the evening]
- topic: children
  ask: [children, is it suitable for kids, are there family activities, is there an age limit, can teenagers come alone, are pushchairs allowed, anything for toddlers, do children need an adult, would a five year old enjoy it, is it okay to bring the baby, do you do anything for little ones]
- topic: guided tours
  ask: [tours, when is the next tour, are there guided tours, how long is the tour, where do tours start, is the tour free, can someone show us round, tour times, does anybody take you round, have we missed the tour, is there someone who explains things as you go]
- topic: audio guides
  ask: [audio guide, do you have audio guides, is there an app, can I rent a headset, how much is the audio tour, is there a self-guided tour, is there recorded commentary, multimedia guide, is there something to listen to as we walk, do you do those headphone things, can I get the commentary on my phone]
- topic: events
  ask: [events, what's on today, are there any talks this week, what exhibitions are on, today's programme, anything happening tonight, upcoming events, is there a special exhibition, is anything special going on, what have you got coming up, are there any workshops this weekend]
- topic: group visits
  ask: [group visits, is there a group rate, can I bring a school class, how do we arrange a school trip, do you take coach parties, we are thirty people, group bookings, how big can a group be, what would it cost for a party of twenty, can our club come together, do you do anything for schools]
- topic: membership
  ask: [membership, how do I join, is there an annual pass, how do I get a library card, what do members get, how much is a season ticket, how do I renew my membership, can anyone become a member, is there a deal if I come often, what would it cost for the year, how do I sign up for a card]
- topic: borrowing
  ask: [borrowing rules, how long can I keep a book, how many books can I take out, what are the late fees, can I renew online, loan period, overdue fines, can visitors borrow, when would I have to bring this back, what happens if it's late, is it okay to take these home]
- topic: check-in and check-out
  ask: [check-out time, when is check-in, can I check out late, is early check-in possible, when do I have to leave my room, when will my room be ready, what time must I return the key, check-in time, when do we have to be out by, can we keep the room a bit longer, how soon can we get into our room]
- topic: deliveries
  ask: [deliveries, when do you accept deliveries, what's the procedure for couriers, can parcels be left here, delivery hours, when is the post collected, where should vans stop, can I have food delivered here, can I have something sent here, does anybody sign for packages, do you take parcels at weekends]
- topic: fire procedure
  ask: [fire procedure, what do I do if the alarm sounds, when is the fire alarm tested, is there a drill today, evacuation plan, where do we assemble in an evacuation, safety instructions, can the lifts be used during an alarm, is that bell just a test, what are we meant to do in a drill, how do wheelchair users get out in an evacuation]
- topic: health rules
  ask: [masks, do I have to wear a mask, are there covid rules, can I come in with a cold, do I need proof of vaccination, hygiene rules, is hand sanitiser provided, face coverings, is it okay to visit with a cough, do I need to cover my face, do I need a test before visiting]
- topic: dress code
  ask: [dress code, what should I wear, are shorts allowed, do I need a tie, do I have to take off my shoes, is protective clothing required, must I cover my head, are trainers okay, am I okay in jeans, do I need to dress up, will they let me in wearing flip-flops]
- topic: mobile phones
  ask: [mobile phones, can I use my phone inside, do I have to switch my phone off, are calls allowed, must phones be on silent, phone policy, are cell phones permitted in court, is there mobile signal, is it okay if I take a call in there, can I keep my mobile on, is texting allowed]
- topic: history
  ask: [history, when was this built, who was the architect, how old is the building, what did this place use to be, who is it named after, who founded it, tell me about the architecture, has this always been here, what's the story behind this place, how long has it been standing]
- topic: address
  ask: [address, what's the postcode, what street is this, postal address, what's the zip code, what address do I give my driver, where should letters be sent, what's the street number, what do I put in the satnav, which road are we on, what do I write on the envelope]
- topic: website
  ask: [website, what's your web address, are you on social media, where can I find more online, do you have Instagram, is there a newsletter, homepage, what's the URL, can I look this up at home, are you on Facebook, is there a page with all this on]
- topic: venue hire
  ask: [venue hire, can you rent rooms here, do you host weddings, how much is it to hire the hall, private events, can we hold a conference here, do you do birthday parties, room rental rates, could we have our reception here, what would it cost to take the place for an evening, do you let out space to outsiders]
- topic: jobs and volunteering
  ask: [jobs, are you hiring, how do I apply to work here, any vacancies, do you take interns, can I volunteer, careers, do you offer work experience, is there any work going, do you need helpers, do you do apprenticeships]
- topic: feedback
  ask: [feedback, how do I complain, complaints procedure, is there a suggestion box, where can I leave a review, is there a visitor survey, how can I pass on a compliment, is there a guest book, who do I tell if I wasn't happy, is there any way to thank the staff, can I make a suggestion]
- topic: privacy
  ask: [privacy, is there CCTV, am I being recorded, what happens to my data, are there security cameras, how long is footage kept, data protection, privacy policy, is that camera filming me, do you keep what I say, who sees my details]
- topic: nearby
  ask: [what's nearby, is there a supermarket near here, any hotels close by, good restaurants in the area, where is the nearest bank outside, what else is there to see round here, local shops, how far is the town centre, is there anywhere to eat within walking distance, what's worth seeing in the neighbourhood, is there a park round the corner]
- topic: term dates
  ask: [term dates, when does term start, when are the school holidays, when does the semester end, academic calendar, when is half term, when is the exam period, when do classes resume, when do the kids break up, when do they go back, is there school next week]
- topic: length of visit
  ask: [length of visit, how long does it take to see everything, how much time should we allow, is an hour enough, how long do people usually stay, can we do it all before lunch]
- topic: busy times
  ask: [busy times, when is it quietest, does it get crowded, is there usually a queue, how long is the wait, what's the best day to come]
- topic: donations
  ask: [donations, how can I donate, do you accept old books, can I give something to the collection, is there a suggested donation, how can I support you]
- topic: gift vouchers
  ask: [gift vouchers, do you do gift cards, can I buy a visit as a present, how do I redeem a voucher, do vouchers expire, gift certificates]
- topic: printing costs
  ask: [printing costs, how much is it per page, is printing free, what do colour copies cost, how do I pay for copies, how do I add print credit]
- topic: noise rules
  ask: [noise rules, is talking allowed, do we have to whisper, when are quiet hours, can I play music, do I need to use headphones]
- topic: classes and courses
  ask: [classes, do you do evening classes, what courses do you run, how do I sign up for lessons, is there anything for beginners, what do the courses cost]
- topic: insurance
  ask: [insurance, do you take my health plan, is Medicare accepted, what if I'm uninsured, will my insurer cover this, do you bill the insurance directly]
- topic: housekeeping
  ask: [housekeeping, when are the rooms cleaned, are towels provided, how often are the sheets changed, can I get extra pillows, can I skip the cleaning today]
