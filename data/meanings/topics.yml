# Topics of general questions about a building or a visit, with ways of asking. Model-written.
- topic: opening hours
  ask: [opening hours, when do you open, what time do you close, how late are you open, are you open on Sundays, what are the timings, closing time, when is last entry, are you open at the weekend, when do the doors get locked, is it open now, what time does everything shut]
- topic: holiday closures
  ask: [holiday hours, are you open at Christmas, are you closed on bank holidays, which days of the year are you shut, is it open over Easter, public holidays, are you open on New Year's Day, is there a summer closure]
- topic: wifi
  ask: [wifi, what's the wifi password, is there free internet, how do I get online, which network do guests use, guest network, wireless login, does eduroam work here, can I connect my laptop to the internet, wi-fi code, is there a hotspot]
- topic: parking
  ask: [parking, where can I park, is parking free, how much is the car park, is there visitor parking, where do I leave my car, do you validate parking, how long can I park, are there disabled bays, do I need a permit for my car, parking fees]
- topic: electric car charging
  ask: [EV charging, can I charge my car, are there electric car chargers, where do I plug in my electric vehicle, is there a Tesla charger, what does car charging cost, charging bays, do you have rapid chargers for cars]
- topic: tickets
  ask: [tickets, how much is admission, is entry free, what does it cost to get in, entry fee, do I need a ticket, ticket prices, how much for two adults, can I buy tickets online, do I have to pay to visit]
- topic: discounts
  ask: [discounts, is there a student rate, do seniors pay less, do children go free, concessions, is there a family ticket, do carers get in free, are there any cheaper days]
- topic: refunds
  ask: [refunds, can I get my money back, can I change my ticket date, cancellation policy, what if I can't come, can I exchange a ticket, is it refundable, we missed our slot]
- topic: re-entry
  ask: [re-entry, can I go out and come back, is my ticket valid all day, can we leave for lunch and return, do I need a hand stamp, can I get back in later, readmission, can I use the ticket twice]
- topic: booking ahead
  ask: [do I need to book, do I need an appointment, can I just walk in, advance booking, are reservations required, do you take walk-ins, is entry timed, how do appointments work]
- topic: payment methods
  ask: [payment methods, do you take cards, can I pay cash, is contactless accepted, do you accept Apple Pay, is UPI accepted, are you cashless, can I pay by cheque]
- topic: photography
  ask: [photography, can I take photos, is flash allowed, may I film inside, are cameras permitted, can I use a tripod, are selfie sticks allowed, is it okay to take pictures, video recording]
- topic: dogs
  ask: [dogs, are dogs allowed, can I bring my pet, is my guide dog welcome, pet policy, are service animals permitted, can my puppy come in, is it dog friendly, can I bring a cat]
- topic: smoking
  ask: [smoking, can I smoke here, is vaping allowed, where am I allowed to smoke, is this a smoke-free site, are e-cigarettes permitted, can I have a cigarette outside, smoking rules]
- topic: buses
  ask: [buses, which bus goes to town, where is the bus stop, when is the next bus, public transport, bus timetable, is there a shuttle, when's the last bus, what number bus stops here]
- topic: trains
  ask: [trains, where is the nearest station, how do I get to the railway station, is there a metro nearby, nearest tube, train times, do trams stop here, which subway line]
- topic: taxis
  ask: [taxi, how do I get a cab, is there a taxi rank, where does Uber pick up, number for a taxi firm, I need a ride home, where can I get an auto, drop-off point]
- topic: airport
  ask: [airport, how do I get to the airport, is there an airport shuttle, how far is the airport, airport transfer, how long to the terminal, best way to catch my flight, airport bus]
- topic: bikes
  ask: [bikes, where can I lock my bike, is there cycle parking, can I bring my bicycle inside, bike racks, can I hire a bike, are e-scooters allowed, is the bike parking secure]
- topic: accessibility
  ask: [accessibility, is the building wheelchair accessible, is there disabled access, can I borrow a wheelchair, are there ramps, is there a hearing loop, do you have braille signs, what help is there for disabled visitors, is everything step-free]
- topic: visitor rules
  ask: [visitor rules, do I have to sign in, do visitors need a badge, do I need to show ID, can I walk around unescorted, house rules, what identification should I bring, visitor policy]
- topic: visiting hours
  ask: [visiting hours, when can I visit a patient, how many visitors per bed, can I stay overnight with my child, ward visiting times, can I visit in the evening, can I bring flowers for a patient, are children allowed on the wards]
- topic: security checks
  ask: [security checks, will my bag be searched, is there a metal detector, what items are prohibited, can I bring a penknife, do I have to go through screening, banned items, what can't I bring in]
- topic: bags
  ask: [bag policy, are backpacks allowed, can I bring a suitcase in, is there a size limit for bags, do I have to check my bag, can I keep my handbag with me, luggage rules, are large bags permitted]
- topic: own food and drink
  ask: [can I bring my own food, is eating allowed inside, can I take my coffee in, are water bottles allowed, food and drink rules, can we have a picnic, is outside food permitted, can I bring alcohol]
- topic: menu and diets
  ask: [menu, what's for lunch today, is there vegan food, do you have gluten-free options, is the food halal, allergen information, anything vegetarian, what's the dish of the day]
- topic: meal times
  ask: [meal times, when is breakfast, what time is lunch served, when does the cafe close, canteen hours, until when can I get dinner, is the restaurant still serving, when does the kitchen stop]
- topic: children
  ask: [children, is it suitable for kids, are there family activities, is there an age limit, can teenagers come alone, are pushchairs allowed, anything for toddlers, do children need an adult]
- topic: guided tours
  ask: [tours, when is the next tour, are there guided tours, how long is the tour, where do tours start, is the tour free, can someone show us round, tour times]
- topic: audio guides
  ask: [audio guide, do you have audio guides, is there an app, can I rent a headset, how much is the audio tour, is there a self-guided tour, is there recorded commentary, multimedia guide]
- topic: events
  ask: [events, what's on today, are there any talks this week, what exhibitions are on, today's programme, anything happening tonight, upcoming events, is there a special exhibition]
- topic: group visits
  ask: [group visits, is there a group rate, can I bring a school class, how do we arrange a school trip, do you take coach parties, we are thirty people, group bookings, how big can a group be]
- topic: membership
  ask: [membership, how do I join, is there an annual pass, how do I get a library card, what do members get, how much is a season ticket, how do I renew my membership, can anyone become a member]
- topic: borrowing
  ask: [borrowing rules, how long can I keep a book, how many books can I take out, what are the late fees, can I renew online, loan period, overdue fines, can visitors borrow]
- topic: check-in and check-out
  ask: [check-out time, when is check-in, can I check out late, is early check-in possible, when do I have to leave my room, when will my room be ready, what time must I return the key, check-in time]
- topic: deliveries
  ask: [deliveries, when do you accept deliveries, what's the procedure for couriers, can parcels be left here, delivery hours, when is the post collected, where should vans stop, can I have food delivered here]
- topic: fire procedure
  ask: [fire procedure, what do I do if the alarm sounds, when is the fire alarm tested, is there a drill today, evacuation plan, where do we assemble in an evacuation, safety instructions, can the lifts be used during an alarm]
- topic: health rules
  ask: [masks, do I have to wear a mask, are there covid rules, can I come in with a cold, do I need proof of vaccination, hygiene rules, is hand sanitiser provided, face coverings]
- topic: dress code
  ask: [dress code, what should I wear, are shorts allowed, do I need a tie, do I have to take off my shoes, is protective clothing required, must I cover my head, are trainers okay]
- topic: mobile phones
  ask: [mobile phones, can I use my phone inside, do I have to switch my phone off, are calls allowed, must phones be on silent, phone policy, are cell phones permitted in court, is there mobile signal]
- topic: history
  ask: [history, when was this built, who was the architect, how old is the building, what did this place use to be, who is it named after, who founded it, tell me about the architecture]
- topic: address
  ask: [address, what's the postcode, what street is this, postal address, what's the zip code, what address do I give my driver, where should letters be sent, what's the street number]
- topic: website
  ask: [website, what's your web address, are you on social media, where can I find more online, do you have Instagram, is there a newsletter, homepage, what's the URL]
- topic: venue hire
  ask: [venue hire, can you rent rooms here, do you host weddings, how much is it to hire the hall, private events, can we hold a conference here, do you do birthday parties, room rental rates]
- topic: jobs and volunteering
  ask: [jobs, are you hiring, how do I apply to work here, any vacancies, do you take interns, can I volunteer, careers, do you offer work experience]
- topic: feedback
  ask: [feedback, how do I complain, complaints procedure, is there a suggestion box, where can I leave a review, is there a visitor survey, how can I pass on a compliment, is there a guest book]
- topic: privacy
  ask: [privacy, is there CCTV, am I being recorded, what happens to my data, are there security cameras, how long is footage kept, data protection, privacy policy]
- topic: nearby
  ask: [what's nearby, is there a supermarket near here, any hotels close by, good restaurants in the area, where is the nearest bank outside, what else is there to see round here, local shops, how far is the town centre]
- topic: term dates
  ask: [term dates, when does term start, when are the school holidays, when does the semester end, academic calendar, when is half term, when is the exam period, when do classes resume]
