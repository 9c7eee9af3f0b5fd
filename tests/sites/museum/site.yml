name: Tessaly Museum of Art and Nature
start: entrance
heading: 90
help_desk: "0A01"
facts:
  - ask: ["What are your opening hours?", "When does the museum close?", "Are you open on Mondays?"]
    answer: We are open Tuesday to Sunday from 10 am to 6 pm, and closed on Mondays.
  - ask: ["How much is admission?", "What does a ticket cost?", "Do children pay?"]
    answer: Admission is 14 pounds for adults and free for anybody under eighteen.
  - ask: ["May I take photographs?", "Is filming allowed in the galleries?"]
    answer: Photography is welcome, without flash or tripods.
  - ask: ["When is the next guided tour?", "Do you run tours?"]
    answer: Free tours leave from the whale skeleton at 11 am and 3 pm.
  - ask: ["When are the butterflies fed?", "Can we watch the butterfly feeding?"]
    answer: The keepers feed the butterflies with fresh fruit every day at noon.
  - ask: ["Can I sketch in the galleries?", "Is drawing permitted?"]
    answer: You may sketch in pencil only, and folding stools are free to borrow.
