# Model-labelled wordings. The format is described in models/README.md.
classes:
  Drug:
    nouns: drug | medication | medicine | medicinal product
    names: metformin | Zolvarin XR | DB00945 | Night Relief Extra | insulin glargine
  Disease:
    nouns: disease | condition | disorder | illness
    names: type 2 diabetes | Crohn's disease | J45.9 | dry eye | chronic kidney disease stage 3
  Symptom:
    nouns: symptom | clinical finding | sign
    names: nausea | blurred vision | HP-0002315 | loss of appetite
  Company:
    nouns: company | pharmaceutical company | organization
    names: Norvane Pharma | Blue River Labs | KTX Biologics
  DrugClass:
    nouns: drug class | therapeutic class | pharmacological group
    names: beta blockers | SSRI | C09AA | proton pump inhibitors
  number:
    names: 40 | 2400 | 0.5
  date:
    names: 1998-04-17 | 2021 | March 2009
relations:
  treats:
    from: Drug
    to: Disease
    labels: treats | indication | indicated for | has therapeutic use | may treat
    flipped: treated by | has treatment | possible therapy | drug used for treatment
    forward:
      roles: indication | therapeutic use | approved use
      phrases: the conditions $ is prescribed for | illnesses that $ helps with | what $ is taken for | the diseases treated with $
      questions: what is $ for | why would a doctor put someone on $ | $ works against what | which illnesses respond to $ | what do people take $ for | $ uses
    backward:
      roles: treatment | remedy | therapy | cure
      phrases: the drugs that treat $ | meds for $ | anything prescribed against $ | the medicines given to people with $
      questions: what can I take for $ | how is $ treated | what helps with $ | $ is managed with which pills | what do doctors give for $
    sameTarget: the alternatives to $ for the same illness | drugs that share an indication with $ | other medicines for what $ treats
    sameSource: other conditions helped by the drugs for $ | diseases that share a treatment with $
  contraindicated:
    from: Drug
    to: Disease
    labels: contraindicated in | contraindication | has contraindication | not to be used in
    flipped: contraindicates | contraindicated drug | rules out medication
    forward:
      roles: contraindication
      phrases: the conditions that rule out $ | illnesses in which $ is unsafe | the diseases where $ must be avoided
      questions: with which illnesses should you stay off $ | what conditions make $ dangerous | $ is a no-go in which diseases | what diagnosis would stop me taking $
    backward:
      phrases: the drugs to avoid with $ | medicines that are off limits in $ | anything contraindicated in $
      questions: what must I not take if I have $ | which pills are unsafe for people with $ | $ rules out which meds | drugs to steer clear of with $
    sameTarget: drugs that share a contraindication with $ | other medicines ruled out by the same illnesses as $
  sideEffect:
    from: Drug
    to: Symptom
    labels: side effect | has adverse reaction | may cause | drug adverse event
    flipped: side effect of | induced by | adverse reaction to
    forward:
      roles: side effect | adverse reaction | unwanted effect
      phrases: the problems $ can bring on | reactions reported with $ | the complaints caused by taking $
      questions: what can go wrong when taking $ | what should I watch out for on $ | how might $ make me feel worse | $ can give you what | downsides of $
    backward:
      phrases: the drugs that cause $ | medicines with $ as a side effect | pills that can leave you with $
      questions: which meds give you $ | what tablets could be to blame for my $ | $ is a reaction to which drug | which medicines bring on $
    sameTarget: drugs with the same side effects as $ | other medicines that cause the reactions $ does
  symptom:
    from: Disease
    to: Symptom
    labels: has symptom | presents with | manifestation | signs and symptoms
    flipped: symptom of | manifestation of | indicates
    forward:
      roles: symptom | sign | warning sign | manifestation
      phrases: the telltale signs of $ | the complaints that come with $ | what people with $ experience
      questions: how does $ show itself | what does $ feel like | how can I tell if I have $ | $ presents with what | what do sufferers of $ complain of
    backward:
      phrases: the diseases that present with $ | conditions marked by $ | illnesses where you get $
      questions: what could $ be a sign of | which illnesses come with $ | I have $ what might it be | $ points to which diagnosis
    sameTarget: diseases that share a symptom with $ | other conditions that present like $ | illnesses with the same signs as $
    sameSource: the symptoms that go along with $ | other signs of the illnesses marked by $
  interacts:
    from: Drug
    to: Drug
    symmetric: true
    labels: interacts with | drug interaction | has interaction with | interacting drug
    flipped: interacts with | has interaction with
    forward:
      roles: interacting drug | interaction partner
      phrases: the drugs that clash with $ | medicines you should not mix with $ | anything $ interacts with
      questions: what can't I combine with $ | what does $ interact with | $ mixes badly with what | $ interactions
    backward:
      phrases: the medicines that interfere with $ | drugs that interact with $ | pills that are risky alongside $
      questions: which drugs interact with $ | what is dangerous together with $ | which meds conflict with $ | what doesn't go well with $
  complication:
    from: Disease
    to: Disease
    labels: has complication | leads to | may progress to | sequela
    flipped: complication of | secondary to | results from
    forward:
      roles: complication | sequela | long-term consequence
      phrases: the conditions $ can lead to | illnesses that develop out of $ | what $ can turn into
      questions: what can $ progress to | what happens if $ goes untreated | $ puts you at risk of what | which diseases follow from $
    backward:
      roles: underlying cause | precursor condition
      phrases: the diseases that lead to $ | conditions that can end in $ | the illnesses $ stems from
      questions: what is $ a complication of | which diseases can turn into $ | $ is secondary to what | what illness lies behind $
  maker:
    from: Drug
    to: Company
    labels: manufacturer | made by | has marketing authorisation holder | marketed by
    flipped: manufactures | markets | has product
    forward:
      roles: manufacturer | maker | producer
      phrases: the firm behind $ | whoever makes $ | the company that sells $
      questions: who makes $ | $ comes from which firm | whose product is $ | who brought $ to market
    backward:
      roles: product
      phrases: the drugs made by $ | everything $ sells | medicines in the $ portfolio
      questions: what does $ make | which pills come from $ | what has $ got on the market | $ produces what
    sameTarget: other drugs from the maker of $ | medicines sold by the same firm as $
  drugClass:
    from: Drug
    to: DrugClass
    labels: drug class | belongs to class | has atc group | classified as
    flipped: has member | class of | includes drug
    forward:
      roles: class | drug family | category
      phrases: the group $ falls under | the family of medicines $ belongs to | the kind of drug $ is
      questions: what sort of medicine is $ | how is $ classified | $ falls in which group | which family is $ in
    backward:
      roles: member
      phrases: the drugs classed as $ | medicines in the $ group | anything that falls under $
      questions: which drugs count as $ | examples of $ | what comes under $ | name the medicines grouped as $
    sameTarget: drugs in the same class as $ | other members of the family $ is in
  maxDose:
    from: Drug
    to: number
    labels: maximum daily dose | max dose mg | has highest dose | daily limit
    forward:
      roles: maximum dose | daily limit | dose ceiling
      questions: how much $ can I take in a day | what is the most $ you can safely have | how many mg of $ at most | how high can you go with $
    backward:
      phrases: drugs capped at $ mg a day | medicines with a maximum dose of $
      questions: which drug tops out at $ mg | what has a daily limit of $
  approved:
    from: Drug
    to: date
    labels: approval date | approved on | first authorised | date of licence
    forward:
      roles: approval date | licensing date
      questions: when was $ approved | when did regulators clear $ | since when has $ been licensed | $ got the green light when
    backward:
      phrases: drugs approved in $ | medicines cleared on $
      questions: what got licensed in $ | which drugs won approval on $
chains:
  - <treats +sideEffect = what side effects come with treating $ | downsides of $ meds | if I get medicated for $ what reactions might I have
  - <treats +maker = who sells something for $ | which pharma firms are active in $
  - <maker +treats = which illnesses does $ have a drug for | $ therapy areas
  - <symptom <treats = what is prescribed for illnesses that show up as $ | meds for diseases presenting with $
  - +treats <treats ! = what else could I take instead of $ for the same problem | other options for what $ is used for
  - <drugClass +contraindicated = in which conditions are $ unsafe | illnesses that rule out drugs of the $ group
  - +complication <treats +maker = who makes the drugs for complications of $ | $ can lead to other illnesses, which firms sell treatments for those
  - <treats +interacts +drugClass = what classes of medicine clash with $ treatment | on meds for $, which drug families should not be mixed in
  - +treats <treats ! +sideEffect = side effects of the other drugs for what $ treats | if I swap $ for something else with the same use what reactions can I expect
  - <maker +treats +symptom = signs of the diseases $ makes medicines for | how do the illnesses targeted by $ products show themselves
  - +drugClass <drugClass ! +approved = when were the other drugs in the class of $ licensed | approval dates for the rest of the $ family
  - <symptom +complication <treats +maxDose = daily limits of drugs for the complications of illnesses presenting with $
words:
  - +treats <treats ! = therapeutic alternative | substitute
  - +symptom <symptom ! = differential diagnosis | mimic
