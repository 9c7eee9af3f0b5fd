name: Alder Bay General Hospital
start: entrance
heading: 180
help_desk: "W-0201"
facts:
  - ask: ["What are the visiting hours?", "When can I visit a patient?"]
    answer: Visiting hours are 2 pm to 8 pm every day, with two visitors to a bed.
  - ask: ["How much is parking?", "Where can I park my car?"]
    answer: The Quarry Lane garage costs 3 dollars an hour, and is free for dialysis patients.
  - ask: ["Is there wifi?", "How do I get on the internet?"]
    answer: Join the AlderGuest network, which needs no password.
  - ask: ["Do I have to wear a mask?", "Are face coverings required?"]
    answer: Masks are required on the wards and optional everywhere else.
  - ask: ["Can I smoke here?", "Is there a smoking area?"]
    answer: Smoking and vaping are allowed only in the shelter beyond the bus stop.
  - ask: ["When does the therapy dog come?", "Can my child meet the therapy dog?"]
    answer: Biscuit, our therapy dog, makes her rounds on Wednesday afternoons.
