# Model-labelled wordings. The format is described in models/README.md.
- kind: count
  plan: S count
  weight: 9
  said: how many $S are there | how many $S | number of $S | count the $S | count $S | total number of $S | how many $S do we have | what is the number of $S | how many $S exist | give me a count of the $S | tally the $S | how many $S are defined | $S, how many | what's the count of $S | i need the number of $S | can you count the $S | how many $S are there in total | $S count | tell me how many $S there are | how many $S are there altogether
  curator: please state the number of $S | what is the total of $S | kindly count the $S
- kind: count
  given: A=class.kinds
  plan: A kinds count
  weight: 1.5
  said: how many subclasses does $A have | how many classes fall under $A | how big is the $A branch | how many descendants has $A got | $A subclass count | how many classes does $A subsume | size of the subtree under $A | how many different kinds of $A does it know | how many subclasses does $A have, direct or not
  curator: into how many kinds is $A divided in all
- kind: count
  given: A=class.directKinds
  plan: A directKinds count
  said: how many direct subclasses does $A have | how many children does the class $A have | how many classes sit directly under $A | how many immediate subtypes has $A | $A direct child count | count only the first level under the class $A
  curator: how many classes lie immediately beneath $A
- kind: count
  given: A=class.listing
  plan: A listing count
  weight: 1.5
  said: how many $As are there | count the $As | number of $As | how many $As do we have | how many $As | total $As | how many $As are listed
  curator: how many $As are on record
- kind: count
  given: A=class.F
  of: class
  plan: A F count
  weight: 3
  said: how many $Fs does $A have | number of $Fs of $A | count the $Fs of $A | $A $F count | how many $Fs has $A got | how many $Fs are there for $A | $A has how many $Fs
  curator: how many $Fs are recorded for $A
- kind: count
  given: A=concept.F?
  of: concept
  on: concepts
  plan: A F count
  weight: 1.2
  said: how many $Fs does $A have | number of $Fs for $A | count the $Fs of $A | how many $Fs has $A
- kind: count
  given: A=class.required
  on: schemas
  plan: A required count
  weight: 0.8
  said: how many fields must a $A have | how many properties are required for $A | how many mandatory properties does $A have | how many things do i have to fill in on a $A | how many properties does $A require
- kind: count
  given: A=class.>R B=A.>R
  on: classes
  plan: A >R count
  weight: 1.5
  said: how many $R fillers does $A have | count the $R values of $A | how many things do $As $R(?) | number of $R links from $A | $A $R how many things | how many classes is $A linked to by $R
- kind: count
  given: H=class.>R A=H.>R.orAbove
  on: classes
  plan: A <R count
  weight: 1.5
  said: how many classes $R(A) | how many things $R(A) | count everything with $R some $A | how many terms $R(A) | number of classes restricted to $R some $A
- kind: count
  given: A=concept.narrower B=A.allNarrower.rank
  on: concepts
  plan: A allNarrower as:B count
  said: how many $Bs does $A have | how many $Bs are in $A | how many $Bs does $A contain | $A is divided into how many $Bs | how many $Bs make up $A | how many $Bs fall under $A
- kind: count
  plan: S X count
  weight: 3.5
  said: how many $S $X | how many of the $S $X | count how many $S $X | of the $S, how many $X | do you know how many $S $X
  curator: please establish how many $S $X
- kind: count
  plan: S+ count
  weight: 1.5
  said: count the $S | number of $S | how many $S are there | total $S
- kind: filter
  plan: S X
  weight: 15
  said: which $S $X | which $S $X | what $S $X | which of the $S $X | among the $S, which $X | tell me which $S $X | find out which $S $X | i want to know which $S $X | check which $S $X | of all $S, which ones $X | qa check, which $S $X | show which $S $X
  curator: kindly indicate which $S $X | i should like to know which $S $X
- kind: filter
  plan: S+
  weight: 14
  said: $S | $S | list the $S | list all $S | show me $S | find $S | find all $S | give me the $S | what are the $S | all $S | i need the $S | report $S | get $S | flag the $S | i'm cleaning up, list $S | show $S please | pull out the $S | which are the $S
  curator: please enumerate the $S | draw up a list of the $S
- kind: two filters
  plan: S X Y
  weight: 4
  said: which $S $X and $Y | $S that $X and $Y | list the $S that $X and also $Y | find $S which both $X and $Y | which $S that $X also $Y | what $S $X but $Y
  curator: which $S at once $X and $Y
- kind: two filters
  plan: S X or Y
  weight: 1.5
  said: which $S $X or $Y | $S that either $X or $Y | list $S which $X or $Y | find the $S that $X or else $Y
- kind: two filters
  plan: S { no( F ) , no( G ) }
  weight: 0.6
  said: which $S have neither a $F nor a $G | $S with no $F and no $G | $S missing both $F and $G
- kind: two filters
  plan: S no( F ) or no( G )
  weight: 0.8
  said: which $S are missing a $F or a $G | $S lacking either $F or $G | $S with no $F or no $G
- kind: join
  given: H=class.>R A=H.>R B=H.>R
  on: classes
  plan: A <R and:B:<R / B <R and:A:<R
  weight: 1.5
  said: which classes $R(A) and $R(B) | what has $R both $A and $B | things that $R(A) and also $B | classes with $R some $A and $R some $B | which terms $R(A) as well as $B
- kind: join
  given: H=class.>R A=H.>R B=H.>R C=H.ancestors
  on: classes
  plan: C kinds { and:A:<R , and:B:<R } / A <R { and:C:kinds , and:B:<R } / B <R { and:C:kinds , and:A:<R } / A <R and:B:<R may:C / B <R and:A:<R may:C
  weight: 2
  said: which $Cs $R(A) and $B | kinds of $C with both $A and $B as $R | $Cs that $R(A) and $R(B) | which types of $C $R(A) as well as $B | subclasses of $C with $R some $A and $R some $B
  curator: which varieties of $C $R(A) together with $B
- kind: join
  given: H=class.>R A=H.>R C=H.ancestors B=C.kinds.>R
  on: classes
  plan: A also:B <R may:C / B also:A <R may:C / C kinds and:A:<R or and:B:<R / C kinds and:B:<R or and:A:<R
  weight: 1.5
  said: which $Cs $R(A) or $B | kinds of $C with $R either $A or $B | $Cs that $R(A) or $R(B) | subclasses of $C with $R some $A or $B
- kind: join
  given: H=class.>R A=H.>R C=H.ancestors B=C.kinds.>R
  on: classes
  plan: A <R { may:C , not:B:<R } / C kinds { and:A:<R , not:B:<R }
  weight: 1.2
  said: which $Cs $R(A) but not $B | kinds of $C with $R $A and without $B | $Cs that $R(A) but $R(not B)
- kind: join
  given: H=class.>R B=H.>R C=H.ancestors
  on: classes
  plan: C kinds not:B:<R
  weight: 1.5
  said: which $Cs $R(not B) | $Cs that $R(not B) | $Cs without $R $B | list every $C except those that $R(B)
- kind: join
  given: A=class.>R C=A.>R B=C.<R
  on: classes
  plan: A >R and:B:>R / B >R and:A:>R
  said: which $R values do $A and $B share | what do both $A and $B have as $R | $R fillers common to $A and $B | what do $As and $Bs both $R(?)
- kind: join
  given: P=property.statedDomain A=P.statedDomain B=P.range
  on: classes
  plan: A ~statedDomain and:B:incoming / B incoming and:A:~statedDomain
  weight: 2
  said: which properties have domain $A and range $B | properties from $A to $B | which property goes from a $A to a $B | what predicate do i use to link a $A to a $B | relations with range $B and domain $A | which object properties lead from $A to $B | domain $A, range $B, which property | what property lets a $A point at a $B
  curator: by which property may a $A refer to a $B
- kind: join
  given: A=class.parents B=A.ancestors.kinds
  on: classes
  plan: A ancestors and:B:ancestors / B ancestors and:A:ancestors
  weight: 1.8
  said: common superclasses of $A and $B | which ancestors do $A and $B share | what are $A and $B both kinds of | which classes subsume both $A and $B | shared ancestors of $A and $B | what is above both $A and $B in the hierarchy | which superclasses do $A and $B have in common | common ancestors of $A and $B
  curator: beneath which classes do both $A and $B fall
- kind: join
  given: A=class.properties B=A.properties.~properties
  on: schemas
  plan: A properties and:B:properties / B properties and:A:properties
  weight: 1.8
  said: which properties do $A and $B share | fields common to $A and $B | what attributes do both $A and $B have | shared properties of $A and $B | which properties apply to both $A and $B | properties on $A that are also on $B | overlap between the fields of $A and $B
  curator: which properties have $A and $B in common
- kind: join
  given: A=class.required B=A.required.requiredBy
  on: schemas
  plan: A required and:B:required / B required and:A:required
  weight: 0.7
  said: which properties are required for both $A and $B | mandatory fields shared by $A and $B | what must both a $A and a $B have
- kind: join
  given: A=class.properties B=A.properties.~properties
  on: schemas
  plan: A properties not:B:properties
  weight: 0.7
  said: which fields does $A have that $B doesn't | fields on $A but not on $B | what properties has $A got that $B lacks
- kind: join
  given: A=class.required B=A.required.range
  on: schemas
  plan: A required and:B:incoming / B incoming and:A:required
  said: which required properties of $A are $Bs | mandatory $B fields of $A | which $B properties must a $A have | required fields on $A with datatype $B | what does $A require that takes a $B
- kind: yes or no
  given: A=class.parents B=A.ancestors?
  on: classes
  plan: A ask:B / A parents ask:B / A ancestors ask:B
  weight: 4.5
  said: is $A a kind of $B | is $A a subclass of $B | is a $A a $B | is $A a $B | are $As $Bs | is every $A a $B | does $A fall under $B | is $A subsumed by $B | does $B subsume $A | is $B a superclass of $A | is $B an ancestor of $A | does $A count as a $B | $A subclass of $B, yes or no | is $A a type of $B | check whether $A is under $B | is it true that all $As are $Bs | would a $A be classified as a $B | does $A inherit from $B | is $A more specific than $B | any idea if $A is a sort of $B | is the class $B more general than $A | is $A in the $B branch
  curator: is it correct that $A is a variety of $B | may $A be regarded as a $B
- kind: yes or no
  given: B=class.parents A=B.ancestors
  on: classes
  plan: A ask:B / A parents ask:B / A ancestors ask:B
  weight: 0.7
  said: is $A a kind of $B | is $A a subclass of $B | is every $A a $B | does $B subsume $A | is $B a superclass of $A
- kind: yes or no
  given: A=individual.types B=A.allTypes?
  plan: A ask:B / A types ask:B / A allTypes ask:B
  said: is $A a $B | is $A an instance of $B | does $A belong to the class $B | is $A typed as $B | is $A one of the $Bs
- kind: yes or no
  given: A=concept.broader B=A.allBroader?
  on: concepts
  plan: A allBroader ask:B / B allNarrower ask:A
  weight: 2.5
  said: is $A under $B | is $B broader than $A | is $A narrower than $B | does $A fall under $B | is $A somewhere below $B | does $B include $A | is $A within $B | does $A belong under $B | is $B an ancestor of $A | is $A in the $B branch | does $B cover $A | check if $A comes under $B
  curator: is $A to be found beneath $B
- kind: yes or no
  given: A=concept.broader B=A.broader?
  on: concepts
  plan: A broader ask:B / B narrower ask:A
  weight: 0.6
  said: is $A directly under $B | is $B the parent of $A | is $B the immediate broader term of $A | is $A a direct child of $B
- kind: yes or no
  given: A=class.>R B=A.>R.orAbove?
  on: classes
  plan: A >R ask:B
  weight: 4
  said: do $As $R(B) | do $As $R(B) | do all $As $R(B) | is it true that $As $R(B) | does $A have $R some $B | $A $R $B, true or false | check whether $As $R(B) | is $A linked to $B by $R | does $A have $B as $R | can you confirm that $As $R(B)
  curator: is it the case that $As $R(B)
- kind: yes or no
  given: A=class.required B=A.required?
  on: schemas
  plan: A required ask:B
  weight: 2.5
  said: is $B required for $A | is $B mandatory on a $A | must a $A have a $B | does $A require $B | do i have to give a $B for a $A | does every $A need a $B | is $B a required field of $A | $B required on $A, yes or no | does a $A have to have $B | is $B compulsory for $As
  curator: is $B obligatory for a $A
- kind: yes or no
  given: A=class.optional B=A.optional?
  on: schemas
  plan: A optional ask:B
  weight: 1.2
  said: is $B optional for $A | can a $A omit $B | can i leave out $B on a $A | is $B an optional field of $A | may $B be left blank on a $A | can a $A do without a $B
- kind: yes or no
  given: A=class.single B=A.single?
  on: schemas
  plan: A single ask:B
  said: is $B single-valued for $A | is a $A limited to one $B | does $A allow at most one $B | is $B capped at one value on $A | can a $A have only one $B
- kind: yes or no
  given: A=class.properties B=A.properties
  on: schemas
  plan: A rule:B maximum
  weight: 0.8
  said: can a $A have more than one $B | can $B be repeated on a $A | may a $A have several $Bs | does $A allow multiple $B values | is $B repeatable for $A
- kind: yes or no
  given: A=class.properties B=A.properties?
  on: schemas
  plan: A properties ask:B / A inheritedProperties ask:B
  said: does $A have a $B property | is $B a field of $A | can i use $B on a $A | does the property $B apply to $A | is there a $B attribute on $A
- kind: yes or no
  given: T=trait A=T.instances
  on: classes
  plan: A ask:T / A types ask:T
  said: &trait is $A $T | is the property $A $T | is $A declared $T | is $A marked as $T | $A $T, yes or no | check if $A is $T | is the relation $A $T | do we treat $A as $T
  curator: has $A been declared $T
- kind: yes or no
  given: T=trait A=property
  on: classes
  plan: A ask:T / A types ask:T
  said: *trait
  curator: has $A been declared $T
- kind: yes or no
  given: A=any.deprecated?
  plan: A deprecated any
  weight: 1.2
  said: is $A deprecated | is $A obsolete | has $A been deprecated | was $A retired | is $A marked obsolete | check whether $A is deprecated
  curator: has $A been made obsolete
- kind: yes or no
  given: A=property.statedDomain B=A.statedDomain?
  on: classes
  plan: A statedDomain ask:B / B ~statedDomain ask:A
  said: is $B in the domain of $A | is the domain of $A $B | does $A have domain $B | is $B the domain of $A | is $A declared with $B as its domain
- kind: yes or no
  given: A=property.range B=A.range?
  on: schemas
  plan: A range ask:B / B incoming ask:A
  said: is $B in the range of $A | is the range of $A $B | does $A have range $B | does $A take a $B as its value | does the property $A point to $B
- kind: yes or no
  given: A=property.inverse B=A.inverse?
  on: classes
  plan: A inverse ask:B / B inverse ask:A
  weight: 0.5
  said: is $A the inverse of $B | are $A and $B inverses | is $B the reverse of $A
- kind: yes or no
  given: A=property.superProperties B=A.superProperties?
  on: classes
  plan: B subProperties ask:A
  weight: 0.5
  said: is $A a subproperty of $B | does the property $A specialise $B | is $B a superproperty of $A
- kind: yes or no
  given: A=class.allDisjoint B=A.allDisjoint?
  on: classes
  plan: A allDisjoint ask:B / B allDisjoint ask:A
  weight: 1.5
  said: are $A and $B disjoint | is $A disjoint with $B | are $A and $B mutually exclusive | does being a $A rule out being a $B | is $A disjoint from $B | $A disjoint with $B, true or false | do $A and $B exclude each other
  curator: are $A and $B held to be incompatible
- kind: yes or no
  given: A=class.allDisjoint B=A.allDisjoint?
  on: classes
  plan: A overlap:B / B overlap:A
  weight: 1.5
  said: can something be both a $A and a $B | can a $A also be a $B | can $A and $B overlap | could one individual be a $A and a $B at once | is it consistent to be both $A and $B | is it possible for a $A to be a $B too | can i type something as both $A and $B | can $A and $B share instances
  curator: may an individual be both a $A and a $B
- kind: yes or no
  given: A=class.parents B=A.parents.kinds
  on: classes
  plan: A overlap:B / B overlap:A
  weight: 0.7
  said: can something be both a $A and a $B | can a $A be a $B as well | could anything be $A and $B at the same time | is a thing allowed to be both $A and $B
- kind: yes or no
  given: A=any.definition?
  plan: A definition any
  weight: 0.8
  said: does $A have a definition | is there a definition for $A | has anyone written a definition of $A | is $A defined in words anywhere
- kind: yes or no
  given: A=class.F?
  of: class
  plan: A F any
  weight: 1.5
  said: does $A have any $Fs | does $A have a $F | is there a $F for $A | has $A got $Fs | are there any $Fs of $A
  curator: is any $F recorded for $A
- kind: yes or no
  plan: S X any
  weight: 0.6
  said: is it true that some $S $X | tell me whether some $S $X | yes or no, are there $S that $X
- kind: connect
  given: A=any B=A.near.near
  plan: A connect:B / B connect:A
  weight: 2.5
  said: how is $A related to $B | how are $A and $B connected | what links $A and $B | path from $A to $B | what does $A have to do with $B | how do i get from $A to $B | what connects $A to $B | shortest path between $A and $B | how does $A relate to $B | what is the connection between $A and $B | trace the link from $A to $B | what lies between $A and $B
  curator: in what way is $A connected to $B | by what path may one pass from $A to $B
- kind: connect
  given: A=any B=A.near
  plan: A connect:B / B connect:A
  weight: 1.2
  said: what is the relationship between $A and $B | how is $A related to $B | relation between $A and $B | how are $A and $B linked | in what way does $A relate to $B | explain how $A ties in with $B
- kind: rank
  plan: S highest( F count)
  weight: 6
  said: which of the $S has the most $Fs | which $S have the most $Fs | $S with the most $Fs | which of the $S has the largest number of $Fs | among $S, which has most $Fs | find the one with the most $Fs among the $S | $S with the highest $F count | of all $S, which has the greatest number of $Fs | which $ONE has the most $Fs | what $ONE has the most $Fs | the $ONE with the most $Fs | $ONE with most $Fs | which $ONE has the highest number of $Fs | name the $ONE with the largest number of $Fs
  curator: which $ONE possesses the greatest number of $Fs
- kind: rank
  plan: S lowest( F count)
  weight: 1.2
  said: which $ONE has the fewest $Fs | $S with the fewest $Fs | which of the $S has the least $Fs | the $ONE with the smallest number of $Fs
- kind: rank
  given: N=2-10
  plan: S top:N( F count)
  weight: 1.3
  said: top $N $S by number of $Fs | the $N $S with the most $Fs | which $N $S have the most $Fs | list the top $N $S by $F count
- kind: rank
  plan: S descending( F count)
  weight: 0.6
  said: rank the $S by number of $Fs | sort $S by $F count, highest first | order the $S from most to fewest $Fs
- kind: rank
  of: class
  plan: S highest( instances count)
  weight: 0.6
  said: which $ONE is the most populated | the most instantiated $ONE | which $ONE has the most members | which $ONE is used most often as a type
- kind: rank
  given: B=it.>R
  of: class
  on: classes
  plan: S highest( >R count)
  weight: 1.5
  said: which $ONE has the most $R values | $ONE with the most $R fillers | which $S $R(most) | which $ONE has the largest number of $R links | $S with the most $R restrictions
- kind: rank
  given: H=class.>R A=H.>R C=A.ancestors
  on: classes
  plan: C kinds highest( <R count)
  weight: 0.7
  said: which kind of $C is the $R filler of the most classes | which $C is most often the value of $R | the most common $C under $R
- kind: compare
  given: A=class.kinds B=A.parents.directKinds
  of: class
  plan: A also:B highest( F count) / B also:A highest( F count)
  said: which has more $Fs, $A or $B | $A or $B, which has more $Fs | between $A and $B, which has the most $Fs | $A vs $B, who has more $Fs
- kind: compare
  given: B=it
  plan: S over( F count) same:B
  weight: 0.7
  said: which $S have more $Fs than $B | $S with more $Fs than $B has
- kind: value
  given: V=quantity
  of: concept class
  on: concepts
  plan: S highest( value )
  weight: 2
  said: which $ONE has the highest $V | the $HIGH $ONE | what is the $HIGH $ONE | which of the $S is the $HIGH | $ONE with the greatest $V | $HIGH $ONE | which $ONE has the maximum $V
  curator: which may be the $HIGH of the $S
- kind: value
  given: V=quantity
  of: concept class
  on: concepts
  plan: S lowest( value )
  weight: 1.8
  said: which $ONE has the lowest $V | the $LOW $ONE | what is the $LOW $ONE | which of the $S is the $LOW | $ONE with the smallest $V | $LOW $ONE
- kind: value
  given: V=quantity N=2-5
  of: concept class
  on: concepts
  plan: S top:N( value )
  weight: 0.5
  said: the $N $HIGH $S | top $N $S by $V
- kind: value
  given: V=quantity
  of: concept class
  on: concepts
  plan: S ascending( value )
  weight: 0.5
  said: sort the $S by $V | $S in order of $V | list $S from $LOW to $HIGH
- kind: value
  given: V=quantity B=it
  of: concept class
  on: concepts
  plan: S over( value ) same:B
  weight: 0.6
  said: which $S are $MORE $B | $S with a higher $V than $B
- kind: value
  given: V=quantity B=it
  of: concept class
  on: concepts
  plan: S under( value ) same:B
  weight: 0.6
  said: which $S are $LESS $B | $S with a lower $V than $B
- kind: value
  given: V=quantity A=concept.broader B=A.broader.narrower
  on: concepts
  plan: A also:B highest( value ) / B also:A highest( value )
  weight: 0.6
  said: which has the higher $V, $A or $B | of $A and $B, which is the $HIGH | $A or $B, which is $MORE the other
- kind: value
  given: V=span
  of: concept class
  on: concepts
  plan: S highest( minus larger ) smaller )
  weight: 1.3
  said: which $ONE lasted longest | the $ONE that spans the most time | which of the $S has the longest time span | which $ONE ran for the longest time | longest-lasting $ONE | which $ONE covers the most years | which $ONE lasted the longest
  curator: which $ONE endured longest
- kind: value
  given: V=span
  of: concept class
  on: concepts
  plan: S lowest( minus larger ) smaller )
  weight: 0.7
  said: which $ONE lasted the shortest time | the briefest $ONE | which of the $S spans the fewest years | shortest-lived $ONE
- kind: value
  given: V=span A=concept
  on: concepts
  plan: A column( minus larger ) smaller )
  weight: 0.7
  said: how long did $A last | how many years does $A span | time span of $A in years | for how long did $A run
- kind: table
  plan: S { it , column( F ) }
  weight: 3.5
  said: list the $S with their $Fs | each $ONE with its $F | $S and their $Fs | show every $ONE and its $F | table of $S and $Fs | for each $ONE, give the $F | give me the $S along with the $F of each | $S, each with its $F | export the $S together with their $Fs
  curator: tabulate the $S alongside their $Fs
- kind: table
  plan: S { it , column( F ) , column( G ) }
  weight: 1.3
  said: list the $S with their $F and $G | each $ONE with its $F and $G | table of $S with $F and $G | for every $ONE show $F and $G
- kind: table
  of: property
  plan: S { it , column( statedDomain ) , column( range ) }
  weight: 1.2
  said: list the $S with their domain and range | each $ONE with its domain and range | $S with domains and ranges | show domain and range for every $ONE | table of $S, domain, range
- kind: table
  plan: S { it , tally( F ) }
  weight: 2.5
  said: number of $Fs for each $ONE | how many $Fs does each $ONE have | $F count per $ONE | count the $Fs of every $ONE separately | $S with their number of $Fs | $Fs per $ONE, counted | for each $ONE, how many $Fs | break down the number of $Fs by $ONE
  curator: state for each $ONE the number of its $Fs
- kind: table
  given: B=it.>R
  of: class concept
  plan: S { it , column( >R ) }
  weight: 0.8
  said: list the $S with their $R | each $ONE and its $R values | for each $ONE show $R
- kind: table
  given: V=quantity
  of: concept class
  on: concepts
  plan: S { it , column( value ) }
  weight: 0.6
  said: list the $S with their $V | each $ONE and its $V | table of $S and $V
