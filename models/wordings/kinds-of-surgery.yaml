# Model-labelled wordings. The format is described in models/README.md.
classes:
  Surgery:
    nouns: operation | surgery | procedure
    kinds:
      excision: appendectomy | mastectomy | tonsillectomy
      repair: hernia repair | valve repair | tendon repair
      replacement: hip replacement | kidney transplant
      diversion: bypass | colostomy
  Anatomy:
    nouns: body part | structure | organ
    kinds:
      viscus: appendix | gallbladder | bowel
      joint: hip | knee | shoulder
      vessel: aorta | coronary artery
  Tool:
    nouns: instrument | tool | device
    kinds:
      cutter: scalpel | bone saw | curette
      holder: clamp | retractor | needle driver
      scope: laparoscope | arthroscope
  Condition:
    nouns: condition | disorder | problem
    kinds:
      inflammation: appendicitis | arthritis | peritonitis
      circulatory problem: thrombosis | haemorrhage | aneurysm
      injury: fracture | nerve damage
  Anaesthesia:
    nouns: anaesthesia | anaesthetic
    kinds:
      general anaesthesia: inhaled anaesthesia | intravenous anaesthesia
      regional anaesthesia: epidural | spinal block | nerve block
      local anaesthesia: infiltration | topical anaesthesia
relations:
  site:
    from: Surgery
    to: Anatomy
    labels: has procedure site | occurs in
    flipped: site of
    forward:
      roles: site
      phrases: where a $ is done | the area opened in $s
      questions: where is a $ done | where do they cut for a $ | what is operated on in a $ | where will the scar from a $ be | what do $s work on
      which: on which % is a $ done | what % is opened in $s | which %s does a $ work on
    backward:
      roles: operation
      phrases: operations on the $ | the procedures done at a $
      questions: what is done on the $ | how can a $ be operated on | which procedures involve the $ | what do $ surgeons perform | when do they open up the $
      which: which %s are done on the $ | what % works on a $ | which %s involve $s
  removes:
    from: Surgery
    to: Anatomy
    labels: results in removal of | has excised entity
    flipped: removed by
    forward:
      phrases: what a $ takes out | the parts lost in $s
      questions: what does a $ take out | what do I lose in a $ | what is cut away in $s | what is gone after a $ | what goes to pathology after a $
      which: which % is taken out in a $ | what %s do $s cut away | which % do I lose in a $
    backward:
      roles: removal
      phrases: operations that take out the $ | whatever cuts away a $
      questions: how is the $ taken out | what is it called when they cut out a $ | what leaves you without a $ | which procedure excises the $ | how do surgeons get rid of $s
      which: which % takes out the $ | what %s cut away a $ | in which % do you lose the $
  tool:
    from: Surgery
    to: Tool
    labels: has participant | uses device
    flipped: participates in
    forward:
      roles: instrument
      phrases: the kit for a $ | tools used in $s
      questions: what is on the tray for a $ | what does the surgeon need for a $ | what are $s done with | what kit does a $ take | what should be sterilised for a $
      which: which %s does a $ need | what % is used in $s | with which %s is a $ done
    backward:
      phrases: operations done with a $ | the procedures needing $s
      questions: what is a $ for | when does a surgeon need a $ | what is done with $s | what calls for a $ | when do I lay out a $
      which: which %s need a $ | what % is done with $s | in which %s is a $ used
  treats:
    from: Surgery
    to: Condition
    labels: has indication | ameliorates condition
    flipped: indication for
    forward:
      roles: indication | reason
      phrases: the reasons for a $ | what $s fix
      questions: why would I need a $ | what does a $ fix | when is a $ called for | what do $s cure | what is a $ meant to help
      which: which %s call for a $ | what % does a $ fix | for which %s are $s done
    backward:
      roles: surgical treatment
      phrases: operations for $ | whatever fixes $
      questions: what fixes $ | can $ be operated on | what would a surgeon do about $ | how is $ corrected | what are the surgical options for $
      which: which %s fix $ | what % is done for $ | which %s help with $
  risk:
    from: Surgery
    to: Condition
    labels: has adverse outcome | causally upstream of
    flipped: adverse outcome of
    forward:
      roles: complication | risk
      phrases: the risks of a $ | what can go wrong after $s
      questions: what can go wrong in a $ | how risky is a $ | what might I get after a $ | what do $s sometimes cause | what is on the consent form for a $
      which: which %s can follow a $ | what % is a risk of $s | which %s might a $ cause
    backward:
      phrases: operations that risk $ | the procedures followed by $
      questions: what can cause $ | after what is $ a danger | which operations end in $ | what carries a risk of $ | what is $ a complication of
      which: which %s can cause $ | what % risks $ | after which %s is $ seen
  contra:
    from: Surgery
    to: Condition
    labels: has contraindication | prevented by
    flipped: contraindication for
    forward:
      roles: contraindication
      phrases: whatever rules out a $ | the reasons to cancel $s
      questions: what rules out a $ | who can't have a $ | when is a $ called off | when are $s unsafe | why would I be refused a $
      which: which %s rule out a $ | what % makes $s unsafe | with which %s is a $ refused
    backward:
      phrases: operations ruled out by $ | the procedures unsafe with $
      questions: what does $ rule out | what can't be done with $ | what gets cancelled over $ | which operations are off for patients with $ | what is unsafe given $
      which: which %s are ruled out by $ | what % is unsafe with $ | which %s can't go ahead given $
  anaesthesia:
    from: Surgery
    to: Anaesthesia
    labels: happens during | performed under
    flipped: encompasses
    forward:
      roles: anaesthetic
      phrases: the pain control for a $ | how patients are numbed for $s
      questions: will I be awake for a $ | how am I numbed for a $ | do they put you to sleep for $s | what does the anaesthetist give for a $ | how is pain blocked in a $
      which: which % is given for a $ | what %s do $s need | under which % is a $ done
    backward:
      phrases: operations done under $ | the procedures that use $
      questions: what is done under $ | when do you get $ | what is $ enough for | what needs $ | what would I be given $ for
      which: which %s are done under $ | what % needs $ | for which %s is $ given
  preceded:
    from: Surgery
    to: Surgery
    transitive: true
    labels: preceded by | has prerequisite procedure
    flipped: precedes
    forward:
      roles: prior operation
      phrases: the operation before a $ | what must be done ahead of $s
      questions: what comes before a $ | what must be done ahead of a $ | what prepares for $s | what will I have had prior to a $ | what does a $ follow
      which: which % comes before a $ | what %s prepare for $s | which % does a $ follow
      deep: list every operation on the way to a $ | what comes before a $ from the very first stage
    backward:
      roles: follow-up operation
      phrases: the operation after a $ | whatever follows $s
      questions: what comes after a $ | what is next once a $ is done | what follows $s | will I need more surgery after a $ | what does a $ prepare for
      which: which % follows a $ | what %s come after $s | which % is next after a $
      deep: list all later operations after a $ | what follows a $ through to the last stage
chains:
  - <treats +risk = what are the risks of operating for $ | what can go wrong when $ is fixed surgically
  - <treats +anaesthesia = will I be awake when they fix my $ | what anaesthetic is used in surgery for $
  - <removes +tool = what do they take out a $ with | instruments for removing the $
  - <treats +removes = what is taken out to cure $ | what do I lose in surgery for $
  - +risk <treats = how are complications of a $ fixed | which operations repair what $s can cause
  - <tool +site = where in the body is a $ used | what is operated on with $s
  - <site +contra = what rules out operating on the $ | when is surgery on a $ unsafe
  - <preceded +anaesthesia = how am I numbed for the operation after a $ | anaesthetic for the follow-up to $s
  - +treats <treats ! = what could I have instead of a $ | what else fixes the same problem as $s
  - <removes +treats = why would they take out my $ | what is cured by removing the $
words:
  - +treats <treats ! = alternative operation | surgical alternative
  - +risk <treats = rescue operation | corrective procedure
  - <treats +risk = operative risk | treatment complication
