# Model-labelled wordings. The format is described in models/README.md.
classes:
  Soil:
    nouns: soil | soil type | ground
    kinds:
      forest soil: podzol | luvisol | cambisol
      grassland soil: chernozem | kastanozem
      wet soil: gleysol | histosol | fluvisol
      tropical soil: ferralsol | acrisol
  Horizon:
    nouns: horizon | layer
    kinds:
      surface horizon: litter layer | plough layer | humus layer
      subsoil horizon: clay layer | bleached layer
      hardpan: iron pan | fragipan | duripan
  Material:
    nouns: parent material | material | rock
    kinds:
      bedrock: granite | limestone | basalt
      wind deposit: loess | volcanic ash
      water deposit: alluvium | marl
  Crop:
    nouns: crop | plant
    kinds:
      cereal: wheat | rice | rye
      root crop: carrot | beet | cassava
      fruit crop: blueberry | grape | apple
  Acidity:
    nouns: acidity | pH class
    kinds:
      acid: strongly acid | slightly acid
      neutral: near neutral | exactly neutral
      alkaline: mildly alkaline | strongly alkaline
  Process:
    nouns: process | soil-forming process
    kinds:
      translocation: leaching | clay migration
      accumulation: salinisation | humification
      mixing: burrowing | frost heave
relations:
  horizon:
    from: Soil
    to: Horizon
    labels: has part | has diagnostic horizon
    flipped: part of | diagnostic horizon of
    forward:
      roles: layer
      phrases: the layers of a $ | the profile of $s
      questions: what layers has a $ | what will I hit digging into a $ | what does a $ profile show | how is a $ layered | what shows in a pit dug in $
      which: which %s are in a $ | what % marks out $s | which %s will I dig through in a $
    backward:
      phrases: soils with a $ | the ground where $s occur
      questions: what has a $ | where would I dig into a $ | which profiles show $s | what does a $ tell me the soil is | where do $s occur
      which: which %s have a $ | what % shows $s | in which %s is there a $
  lacks:
    from: Soil
    to: Horizon
    labels: lacks part | lacks horizon
    flipped: absent from
    forward:
      roles: missing layer
      phrases: the layers missing from a $ | what $s never develop
      questions: what is missing from a $ | which layers do $s not have | what won't I hit in a $ | what never forms in $s | what is a $ profile without
      which: which %s are missing from a $ | what % do $s not have | which %s never form in a $
    backward:
      phrases: soils without a $ | the ground free of $s
      questions: what has no $ | where won't I hit a $ | which profiles are without $s | where does a $ never form | what ground is free of $s
      which: which %s have no $ | what % is free of $s | which %s never form a $
  parent:
    from: Soil
    to: Material
    labels: derives from | has parent material
    flipped: derives into
    forward:
      roles: parent rock
      phrases: the rock under a $ | what $s weather out of
      questions: what does a $ form on | what rock is under $s | what weathers into a $ | what was a $ originally made from | what lies beneath a $
      which: which %s weather into $s | on what % does a $ form | which % underlies $s
    backward:
      phrases: soils formed on $ | whatever $ weathers into
      questions: what forms on $ | what does $ weather into | what ground do you get over $ | what covers $ | what does $ break down to
      which: which %s form on $ | what % lies over $ | which %s come from $
  grows:
    from: Crop
    to: Soil
    labels: has habitat | has growth substrate
    flipped: growth substrate of
    forward:
      roles: preferred soil
      phrases: the ground $ likes | soils that suit $
      questions: where does $ do well | what ground does $ like | what should I plant $ in | where does $ yield best | what land suits $
      which: which %s suit $ | in what % does $ thrive | which %s are good for $
    backward:
      roles: crop
      phrases: crops for a $ | whatever thrives in $s
      questions: what can I grow in a $ | what does well on $s | what should I sow on a $ | what is farmed on $s | what likes a $
      which: which %s do well in a $ | what % can I sow on $s | which %s like a $
  fails:
    from: Crop
    to: Soil
    labels: intolerant of | growth negatively regulated by
    flipped: negatively regulates growth of
    forward:
      phrases: the ground $ hates | soils where $ fails
      questions: where does $ fail | what ground is bad for $ | where should I not plant $ | what land can't $ stand | where does $ struggle
      which: which %s are bad for $ | in what % does $ fail | which %s stunt $
    backward:
      phrases: crops that fail on a $ | whatever struggles in $s
      questions: what won't grow in a $ | what struggles on $s | what should I not sow on a $ | what dies in a $ | what hates $s
      which: which %s fail on a $ | what % struggles in $s | which %s can't stand a $
  acidity:
    from: Soil
    to: Acidity
    labels: has quality | bearer of
    flipped: inheres in
    forward:
      roles: pH | acidity
      phrases: the pH of a $ | how sour $s are
      questions: how acid is a $ | what pH do $s have | does a $ need lime | is a $ sour or sweet | what would a pH strip show in a $
      which: which % does a $ have | what % is typical of $s | in which % does a $ fall
    backward:
      phrases: soils that are $ | the $ ground
      questions: what is $ | which ground tests $ | where is the earth $ | what land is $ | what comes out $ on a pH test
      which: which %s are $ | what % tests $ | which %s tend to be $
  formed:
    from: Horizon
    to: Process
    labels: formed as result of | output of
    flipped: results in formation of | has output
    forward:
      roles: cause
      phrases: whatever creates a $ | the processes behind $s
      questions: how does a $ form | what creates $s | why is there a $ | what builds up a $ | what is behind a $
      which: which %s create a $ | what % causes $s | by which % does a $ arise
    backward:
      roles: result
      phrases: layers created by $ | what $ leaves in the profile
      questions: what does $ create | what trace does $ leave | which layers come from $ | how does $ show in a profile | what builds up through $
      which: which %s come from $ | what % does $ create | which %s are left by $
  becomes:
    from: Soil
    to: Soil
    transitive: true
    labels: develops into | transforms into
    flipped: develops from | transformation of
    forward:
      roles: later stage
      phrases: what a $ ages into | the soils that replace $s
      questions: what does a $ become | how do $s age | what does a $ turn to | what comes after a $ | what does a $ mature into
      which: which % does a $ become | what %s do $s age into | which % follows a $
      deep: what does a $ end up as eventually | list every later stage of a $
    backward:
      roles: earlier stage
      phrases: what a $ used to be | the soils that age into $s
      questions: what did a $ use to be | what ages into a $ | what comes before a $ | what soil do $s start as | what is the younger form of a $
      which: which % ages into a $ | what %s come before $s | which % was a $ before
      deep: list all the earlier stages of a $ | trace a $ back to the very first soil
chains:
  - +grows +acidity = what pH does $ like | how acid is the ground that suits $
  - +fails +acidity = what pH is bad for $ | how acid is the soil where $ fails
  - <parent <grows = what can I farm over $ | which crops like soils formed on $
  - +horizon +formed = which processes shaped the layers of a $ | how did the profile of $s come about
  - <horizon <fails = what won't grow over a $ | which crops fail in soils with $s
  - <lacks <grows = what thrives where there is no $ | crops for soils without a $
  - <parent +acidity = how acid is the ground over $ | pH of soils that come from $
  - +becomes +horizon = what layers will an aged $ have | profile of the soil a $ turns into
  - +grows <grows ! = what likes the same ground as $ | what else can I sow where $ thrives
  - <formed <horizon +parent = what rock is under soils with layers made by $ | parent materials of soils whose horizons come from $
words:
  - +grows +acidity = preferred pH | favoured acidity
  - +horizon +formed = profile-forming process | pedogenic process
  - +grows <grows ! = rotation partner | companion crop
