# Model-labelled wordings. The format is described in models/README.md.
classes:
  Exercise:
    nouns: exercise | movement | drill
    names: back squat | push-up | Good Morning | EX-114 | farmer's walk
  Muscle:
    nouns: muscle | muscle group | body part
    names: glutes | triceps | lower back | hamstrings
  Gear:
    nouns: equipment | apparatus | gear
    names: kettlebell | pull-up bar | TRX | rowing machine
  Workout:
    nouns: workout | routine | session plan
    names: Leg Day | Fran | 5x5 A | Wake Up and Move
  Block:
    nouns: exercise set | workout step | prescription
    names: set 3 | BLK-209 | warm-up block
  Person:
    nouns: person | member | athlete
    names: Dana Brooks | Kofi Mensah | Max Power | L. Ivanova
  number:
    names: 45 | 12 | 180
  date:
    names: 2023-01-02 | 2020 | 2024-09-16
relations:
  primary:
    from: Exercise
    to: Muscle
    labels: primary muscle | targets | mainly works | agonist
    flipped: targeted by | prime mover in
    forward:
      roles: prime mover | main target
      phrases: the muscles $ mainly hits | what $ builds | the body part trained by $
      questions: what does $ work | where should I feel $ | what does $ build | $ is for which body part
    backward:
      roles: exercise
      phrases: the moves that hit $ | lifts for building $ | drills aimed at $
      questions: how do I build $ | what hits $ | moves for $ | $ can be strengthened with what
    sameTarget: other moves for the same muscle as $ | lifts that hit what $ hits
  secondary:
    from: Exercise
    to: Muscle
    labels: secondary muscle | also engages | synergist | assisting muscle
    flipped: assists in | synergist in
    forward:
      roles: synergist | stabiliser | helper muscle
      phrases: the muscles that help out in $ | what $ works on the side | the supporting muscles in $
      questions: which muscles assist in $ | what does $ hit indirectly | what keeps you steady during $ | $ gets help from which muscles
    backward:
      phrases: the moves where $ only helps out | lifts that hit $ indirectly | exercises assisted by $
      questions: where does $ play a supporting role | what works $ on the side | $ chips in on which lifts | which moves use $ as a stabiliser
  gear:
    from: Exercise
    to: Gear
    labels: equipment | requires equipment | performed with | uses apparatus
    flipped: used for | equipment for
    forward:
      roles: kit | gear | equipment
      phrases: the kit needed for $ | what you do $ with | the apparatus $ calls for
      questions: what do I need for $ | what is $ done on | $ takes what kit | what do I grab for $
    backward:
      roles: use
      phrases: the moves done with $ | lifts that need $ | things you can do on $
      questions: what can I do with $ | which moves call for $ | only have $ what can I do | $ is used in which drills
    sameTarget: other moves using the same kit as $ | exercises done on the same apparatus as $
  progression:
    from: Exercise
    to: Exercise
    labels: progresses to | harder variation | next progression | leads to
    flipped: progression of | easier variation | regresses to
    forward:
      roles: progression | harder version | next step
      phrases: the step up from $ | the tougher form of $ | what you graduate to after $
      questions: what comes after mastering $ | $ is too easy what next | how do I make $ harder | what does $ prepare you for
    backward:
      roles: regression | easier version | lead-up
      phrases: the step down from $ | the gentler form of $ | what you learn before $
      questions: how do I work up to $ | $ is too hard what instead | what should I master before $ | how do I scale $ down
  block:
    from: Workout
    to: Block
    labels: has set | includes step | workout block | prescribes
    flipped: set of | step in workout
    forward:
      roles: set | block | step
      phrases: the sets making up $ | the steps in $ | the blocks of $
      questions: what sets are in $ | how is $ broken up | $ has which blocks | steps of $
    backward:
      roles: routine | workout
      phrases: the routine containing $ | the session $ is part of | the workout that lists $
      questions: which routine has $ | $ belongs to what session | what is $ a step of | which workout lists $
  move:
    from: Block
    to: Exercise
    labels: exercise performed | movement | set exercise | calls for
    flipped: performed in set | prescribed in
    forward:
      roles: movement | lift
      phrases: the move done in $ | the lift $ prescribes | what you perform during $
      questions: what do I do in $ | which lift is $ | $ is a set of what | what move comes up in $
    backward:
      roles: set
      phrases: the sets of $ | blocks featuring $ | the steps where you do $
      questions: which sets are $ | what blocks feature $ | $ comes up in which steps | sets with $
  coach:
    from: Person
    to: Person
    labels: coached by | trainer | has coach | trains under
    flipped: coaches | client | trainer of
    forward:
      roles: coach | trainer | PT
      phrases: the person who trains $ | whoever $ takes instruction from | the instructor working with $
      questions: who trains $ | who does $ train under | $ is a client of whom | who puts $ through their paces
    backward:
      roles: client | trainee | pupil
      phrases: the people $ trains | everyone training under $ | the athletes in the care of $
      questions: who does $ train | who trains under $ | $ is PT to whom | who has hired $
    sameTarget: the other clients of the trainer of $ | people with the same coach as $
  follows:
    from: Person
    to: Workout
    labels: follows routine | does workout | assigned programme | current plan
    flipped: followed by | assigned to
    forward:
      roles: routine | programme | regimen
      phrases: the routine $ sticks to | the sessions $ does | the plan $ is on
      questions: what plan is $ on | how does $ train | $ sticks to which routine | what sessions does $ do
    backward:
      roles: follower | participant
      phrases: the people doing $ | members who are on $ | everyone sticking to $
      questions: who does $ | who is on $ | $ is done by whom | which members use $
    sameTarget: others on the same plan as $ | people who share a routine with $
  duration:
    from: Workout
    to: number
    labels: duration | length in minutes | takes minutes | session time
    forward:
      roles: length | duration
      phrases: the time $ takes | the minutes needed for $ | how long $ lasts
      questions: how long is $ | how much time do I need for $ | $ takes how many minutes | how quickly can I get through $
    backward:
      phrases: routines lasting $ minutes | the $ minute sessions | workouts that take $ minutes
      questions: what can I do that takes $ minutes | $ minute workouts | which routine lasts $ minutes | sessions running $ min
  joined:
    from: Person
    to: date
    labels: member since | join date | signed up on
    forward:
      roles: join date
      phrases: the day $ signed up | the date $ became a member | when $ joined
      questions: when did $ sign up | since when has $ been coming | $ started at the gym when | when did $ become a member
    backward:
      phrases: people who signed up on $ | members since $ | the newcomers of $
      questions: who joined on $ | who has been coming since $ | sign-ups on $ | who started in $
chains:
  - +block +move = what do you do in $ | $ exercise list | which lifts make up $
  - <move <block = which routines have $ in them | where does $ get programmed
  - <primary +gear = what kit do I need to build $ | machines for $
  - <gear +primary = what can I train with $ | $ is good for which muscles
  - +progression +gear = what do I need for the step up from $ | kit for a harder $
  - <progression +primary = what does the easier form of $ work | muscles hit by the lead-up to $
  - <coach +follows = what plans are the clients of $ on | people training under $ do which routines
  - +block +move +primary = what does the routine $ work | what will be sore after $
  - +block +move +gear = what should I bring for $ | kit list for the session $
  - <primary <move <block = which routines hit $ | give me a session for $
  - +follows +block +move = which lifts does $ do | what moves are in the plan of $
  - +block +move <progression = easier versions of the moves in $ | how can a beginner scale down the lifts in $
  - +coach <coach ! +joined = when did the other clients of the trainer of $ sign up | join dates of people who share a coach with $
  - +follows +block +move +primary = which muscles does $ train | what body parts is $ working on
words:
  - +block +move = exercise | movement
