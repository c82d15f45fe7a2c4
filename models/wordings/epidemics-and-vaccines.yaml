# Model-labelled wordings. The format is described in models/README.md.
classes:
  Outbreak:
    nouns: outbreak | epidemic | health event
    names: 2014 West Africa epidemic | OB-2023-117 | the Broad Street outbreak | Second Wave
  Pathogen:
    nouns: pathogen | strain | infectious agent
    names: H5N1 | Vibrio cholerae | Omicron BA.2 | measles virus
  Vaccine:
    nouns: vaccine | vaccine product | immunization
    names: MMR II | BNT162b2 | Shield Four | oral polio vaccine
  Country:
    nouns: country | territory | region
    names: Guinea | Peru | Sri Lanka | New Zealand
  Maker:
    nouns: manufacturer | company | producer
    names: Serum Works | Nordvax AB | Bright Future Biologics
  Case:
    nouns: case | patient | infected person
    names: case 31 | PT-00482 | Maria Duarte | Patient Zero
  number:
    names: 2 | 11325 | 480
  date:
    names: 2020-01-21 | 1854 | 2023-06-09
relations:
  agent:
    from: Outbreak
    to: Pathogen
    labels: causative agent | caused by | has pathogen | aetiology
    flipped: causes | agent of | responsible for outbreak
    forward:
      roles: cause | culprit
      phrases: the germ behind $ | the bug blamed for $ | whatever set off $
      questions: what was behind $ | which bug made people ill in $ | $ was down to what | what germ drove $
    backward:
      roles: outbreak | flare-up
      phrases: the epidemics blamed on $ | flare-ups of $ | the outbreaks $ set off
      questions: what outbreaks has $ sparked | which epidemics were down to $ | $ was behind what | known flare-ups of $
    sameTarget: other outbreaks of the same germ as $ | epidemics sharing a cause with $
  origin:
    from: Outbreak
    to: Country
    labels: country of origin | originated in | first reported in | source location
    flipped: origin of | first reported outbreak
    forward:
      roles: origin | ground zero | starting point
      phrases: the country where $ began | the place $ first surfaced | the land $ came out of
      questions: where did $ start | where was $ first spotted | $ came out of which country | where did $ break out
    backward:
      phrases: the epidemics that began in $ | outbreaks first seen in $ | the outbreaks that came out of $
      questions: what broke out in $ | which epidemics started in $ | $ was ground zero for what | what first surfaced in $
    sameTarget: other epidemics that began where $ did | outbreaks with the same starting point as $
  spread:
    from: Outbreak
    to: Country
    labels: affected country | spread to | affects | has affected area
    flipped: affected by | reached by
    forward:
      roles: affected country
      phrases: the countries hit by $ | the places $ reached | the nations swept by $
      questions: where did $ spread | which nations were hit by $ | how far did $ get | $ ended up in which countries
    backward:
      phrases: the epidemics that reached $ | outbreaks that swept through $ | the outbreaks $ suffered
      questions: what has hit $ | which epidemics made it to $ | $ was struck by which outbreaks | what swept through $
    sameSource: other countries hit by the same outbreak as $ | nations that shared an epidemic with $
  target:
    from: Vaccine
    to: Pathogen
    labels: protects against | target pathogen | immunizes against | vaccine target
    flipped: prevented by | has vaccine
    forward:
      roles: target
      phrases: the germs $ wards off | what $ guards against | the bugs covered by $
      questions: what is $ for | what does $ keep you from catching | $ gives immunity to what | which germs does $ cover
    backward:
      roles: vaccine | jab | shot
      phrases: the shots against $ | jabs that ward off $ | the vaccines covering $
      questions: what can I get to avoid catching $ | which jab stops $ | shots for $ | $ is kept at bay by what
    sameTarget: other shots against the same germ as $ | the alternatives to $
    sameSource: other germs covered by the same jab as $ | bugs that share a vaccine with $
  maker:
    from: Vaccine
    to: Maker
    labels: manufacturer | made by | produced by | marketing authorisation holder
    flipped: manufactures | has product
    forward:
      roles: maker | producer | supplier
      phrases: the firm that makes $ | whoever turns out $ | the company behind $
      questions: who makes $ | whose jab is $ | $ comes from which firm | who supplies $
    backward:
      roles: product | vaccine
      phrases: the shots made by $ | jabs from $ | the vaccines $ turns out
      questions: what does $ make | which jabs come from $ | $ supplies what | what is in the portfolio of $
    sameTarget: other shots from the maker of $ | vaccines by the same firm as $
  variant:
    from: Pathogen
    to: Pathogen
    labels: variant of | descends from | parent lineage | derived from strain
    flipped: has variant | sublineage | gave rise to
    forward:
      roles: parent strain | ancestor | progenitor
      phrases: the strain $ evolved from | the lineage that spawned $ | the germ $ branched off
      questions: what did $ mutate from | which strain gave us $ | $ is an offshoot of what | what lineage does $ stem from
    backward:
      roles: variant | offshoot | descendant
      phrases: the strains that evolved from $ | mutated forms of $ | the lineages $ spawned
      questions: what did $ mutate into | which strains branched off $ | $ gave rise to what | what stems from $
    sameTarget: the sister lineages of $ | other offshoots of the strain $ came from
  infector:
    from: Case
    to: Case
    labels: infected by | source case | acquired from | has infector
    flipped: infected | transmitted to | secondary case
    forward:
      roles: infector | source
      phrases: the person who gave it to $ | whoever $ caught it from | the patient who infected $
      questions: who did $ catch it from | who gave it to $ | $ picked it up off whom | who made $ sick
    backward:
      roles: secondary case
      phrases: the people who caught it from $ | everyone $ passed it to | patients infected by $
      questions: who did $ give it to | who caught it off $ | $ passed it on to whom | who fell ill because of $
    sameTarget: others who caught it from the same person as $ | patients with the same infector as $
  cluster:
    from: Case
    to: Outbreak
    labels: part of outbreak | linked to outbreak | case cluster | associated event
    flipped: has case | includes patient
    forward:
      roles: outbreak | cluster
      phrases: the outbreak $ fell ill in | the epidemic $ is counted under | the cluster $ belongs to
      questions: which outbreak was $ caught up in | what cluster is $ tied to | $ got sick in which epidemic | which event is $ counted under
    backward:
      roles: case | victim | patient
      phrases: the people who fell ill in $ | those sickened during $ | the patients tied to $
      questions: who got sick in $ | who was caught up in $ | line list for $ | $ struck down whom
    sameTarget: others who fell ill in the same outbreak as $ | fellow victims of $
  received:
    from: Case
    to: Vaccine
    labels: vaccinated with | received vaccine | immunization history | has had dose of
    flipped: administered to | vaccine recipient
    forward:
      roles: vaccination | jab
      phrases: the shots $ has had | the vaccine given to $ | what $ was inoculated with
      questions: which jabs has $ had | what was $ inoculated with | $ got which shot | what is on the vaccine card of $
    backward:
      roles: recipient
      phrases: the people jabbed with $ | patients who got $ | those inoculated with $
      questions: who has had $ | who got a shot of $ | $ was given to whom | which patients were jabbed with $
  deaths:
    from: Outbreak
    to: number
    labels: deaths | death toll | number of fatalities | total mortality
    forward:
      roles: death toll | body count
      phrases: the number killed by $ | the lives lost to $ | how many died in $
      questions: how many died in $ | how deadly was $ | how many lives did $ claim | $ killed how many
    backward:
      phrases: outbreaks that killed $ | epidemics with $ dead | the outbreaks that cost $ lives
      questions: which epidemic killed $ people | what claimed $ lives | $ died in which outbreak | outbreak with $ dead
  onset:
    from: Case
    to: date
    labels: onset date | symptoms began | date of first symptoms
    forward:
      roles: onset date
      phrases: the day $ fell ill | the date $ first felt unwell | when $ got sick
      questions: when did $ get sick | since when has $ been unwell | $ came down with it when | when did $ first show signs
    backward:
      phrases: people who fell ill on $ | patients sick since $ | cases with symptoms starting $
      questions: who got sick on $ | who came down with it on $ | whose symptoms started $ | new cases on $
chains:
  - +agent <target = which shot would have helped in $ | what jab is there for the germ behind $
  - <target +maker = who makes a shot for $ | $ vaccine suppliers
  - <agent +spread = which countries has $ hit | where has $ been going round
  - +cluster +agent = what did $ come down with | which bug does $ have
  - +received +target = what is $ immunised against | which germs should $ be safe from
  - +infector +onset = when did the person $ caught it from get sick | whoever gave it to $ fell ill when
  - <infector +received = which jabs had the people who caught it off $ had | those $ infected were vaccinated with what
  - +infector +infector = who gave it to the person who gave it to $ | who infected the source of $
  - +agent <target +maker = which firms have a jab for the bug in $ | who could supply shots to stop $
  - <spread +agent <target = which shots cover the germs that have hit $ | jabs for the epidemics that reached $
  - <variant <agent +origin = where did outbreaks of offshoots of $ begin | strains descended from $ first broke out where
  - <maker +target <agent = which epidemics could shots from $ help with | outbreaks of germs that $ has a jab for
  - +infector <infector ! +onset = when did the others who caught it from the same person as $ fall ill | onset dates of everyone else infected by the source of $
  - +agent +variant <target +maker = who makes a jab for the parent of the strain behind $ | makers of shots against the ancestor of the germ in $
words:
  - <target +maker = vaccine maker | vaccine supplier
  - +variant +variant = grandparent lineage
