# Requests for an e-mail address. Model-written.
version: "3.1"
nlu:
- intent: ask+email
  examples: |
    - what's [Ola Berg](person)'s email
    - what is the email address of [admissions](department)
    - What is Prof. [Dunn](person)'s e-mail address?
    - how do I email [Tim](person)
    - what's her email
    - what is his mail id
    - where can I email the [curator](role)
    - which address do I write to for [Lara](person)
    - what's the e mail for the [library](place)
    - how can I write to mrs [Abara](person)
    - what's their email address
    - what's the email
    - what is the mail of mister [Novak](person)
    - whats [joe gill](person) emial
    - what's um what's the email for uh [Suki](person)
    - which email does [Nils](person) use
    - where do I send an email for [complaints](department)
    - what's the [head](role) of [research](department)'s email
    - what's the email of [Sam](person) from [design](department)
    - how do I drop her a line
    - what is email id of [Menon](person) sir
    - what's the female address of [Rob Lang](person)
    - what's the inbox for the [service desk](place)
    - what email goes with room [5.02](code)
    - and how would I mail him
    - she asked me to send over my portfolio after the talk but I never got her card so what's [Edda Falk](person)'s email
    - my daughter will be off school all next week and I need it in writing so how do I email the [form tutor](role)
    - to what address should I email my CV for [recruitment](department)
    - where should I mail the slides for [Femi](person)
    - what's the best email for dr [Aziz](person)
- intent: check+email
  examples: |
    - do you have an email for [Cara](person)
    - does [Ron Hale](person) have an email address
    - is there an email for the [museum shop](place)
    - have you got his email
    - do you know the [mayor](role)'s e-mail
    - can I email her
    - is there an address I can write to
    - does [procurement](department) have a shared mailbox
    - is [Ewa](person) on email
    - can ms [Adler](person) be reached by email
    - got an email for [Chad](person)
    - do they have email
    - would you happen to have [Lucy Kent](person)'s email address
    - does lab [C 4](code) have an email
    - is it possible to write to the [surgeon](role)
    - you have mail id for [Priya](person)
    - Is [Hal](person)'s email listed?
    - I've tried twice and it keeps bouncing so maybe I typed it wrong do you have the right email for [Emil Roth](person)
    - has that office got an email
    - any chance of an email address for [Zoe](person)
- intent: request+email
  examples: |
    - give me [Maya](person)'s email
    - can I have the email address of [Dan Cole](person)
    - could you tell me his e-mail
    - I need to email [Erik](person)
    - I want to write to the [director](role)
    - I'd like to send [Rosa](person) an email
    - please share mail id of [Gupta](person) madam
    - tell me the email for [customer service](department)
    - I need an email address
    - get me her email
    - look up the email of the [bookshop](place)
    - I have to send some documents to [Noah](person) by email
    - I want send mail to doctor [Ito](person)
    - kindly give the official email of the [principal](role)
    - Might I have Ms. [Quinn](person)'s email address, please?
    - just the email come on
    - I need to email somebody here
    - let me have [Greta](person)'s work email
    - show me the mail address for [Bo Chen](person)
    - can you find the email for [Lee](person) the [accountant](role)
    - I'd like to drop [Paul](person) a note by email
    - i want to email my teacher miss [Bell](person)
    - I need to shoot [Jake](person) an email
    - read out the email for room [twelve](code)
    - I'd rather write to them
    - give me an address so I can email [Hana](person) myself
    - we had such a lovely tour with the children this morning that I'd like to write to the [education officer](role) about it
    - the invoice has been sitting unpaid since march and I want a paper trail so give me the email for [accounts payable](department)
    - I'm leaving for the airport in five minutes and won't have time to go up so can I get [Ali](person)'s email
    - can i get email [Mara Lund](person)
    - I need to forward something to [Ken Ito](person)'s inbox
    - may I know the email of the [exam office](place)
- intent: state+email
  examples: |
    - I'm looking for [Aya Mori](person)'s email address
    - I've lost [Phil](person)'s email
    - I don't know her email
    - I'm trying to email the [press office](place)
    - I was told to email [Yusuf](person)
    - my emails to [Beth](person) keep bouncing
    - I'm supposed to send the form to [licensing](department) by email
    - an email for the [coordinator](role) would be great
    - I'm after his email
    - he said to put my question in an email but then he walked off without giving me the address his name is [Ivan Kurz](person)
    - I am not having the mail id of [Dev](person)
- intent: fragment+email
  examples: |
    - [Olga](person)'s email
    - email address [Pete Shaw](person)
    - email
    - her email
    - and his e-mail
    - and the email address
    - mail of dr [Faber](person)
    - [Nina](person) mail id
    - email for [marketing](department)
    - [reception](place) email please
    - the [archivist](role)'s email
    - e-mail room [G 7](code)
    - their email please
    - the email too
    - uh [Abel](person) e mail
    - E-mail address of Mr. [Tan](person)
    - and an email for [Iris](person)
    - [Cal](person)'s email as well
    - mail address
    - email of [Jo](person) in [physics](department)
    - his work email
    - address for emailing [Tina](person)
- intent: ask+email+thank
  examples: |
    - thanks and what's his email
    - thank you how do I write to [Jon Bray](person)
    - brilliant cheers what's the email for [events](department)
- intent: fragment+email+thank
  examples: |
    - thanks and her email
    - email for [Amir](person) thank you
- intent: request+email+thank
  examples: |
    - many thanks could I have the [warden](role)'s email as well
    - tell me [Lotte](person)'s mail address thanks
- intent: check+email+thank
  examples: |
    - thanks a lot does he have an email
- intent: ask+greet+email
  examples: |
    - hi what's the email of [Kai Lutz](person)
    - hello how can I email the [ticket office](place)
    - good morning what is mrs [Reid](person)'s email id
    - hey what's [Bree](person)'s email
- intent: request+greet+email
  examples: |
    - hello I'd like to write to councillor [Marsh](person)
    - hi can I get an email address for [IT support](department)
    - Good evening. Please give me the [editor](role)'s e-mail.
    - hi there I'm doing a school project about fossils and I've got loads of questions so I want to email dr [Owen](person)
- intent: check+greet+email
  examples: |
    - hello do you have [Sven](person)'s email
    - hey there is there an email for the [gym](place)
- intent: fragment+greet+email
  examples: |
    - hi [Tara Bose](person) email please
    - morning email for the [nurse](role)
- intent: state+greet+email
  examples: |
    - hello I'm looking for the email of [Ugo](person)
- intent: accept+affirm+email
  examples: |
    - yes the email please
    - yeah what's her email
    - yes please give me his mail address
    - sure email works
    - yes that's him can I have the email
    - yep and [Remy](person)'s email too
- intent: reject+deny+email
  examples: |
    - no her email
    - no thanks I'll write to him what's the address
    - no I wanted the email of [Gia](person)
    - no need to walk me there I just want the email
    - nope email address
