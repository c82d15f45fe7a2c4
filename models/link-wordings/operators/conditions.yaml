# Model-labelled wordings. The format is described in models/README.md.
- plan: no( F )
  weight: 14
  said: have no $F | lack a $F | are missing a $F | don't have a $F | do not have any $Fs | have no $Fs | are without a $F | still need a $F | never got a $F | lack $Fs | have no $F at all | are missing their $F | come without $Fs | haven't been given a $F
  attached: $S without a $F | $S with no $F | $S missing a $F | $S lacking $Fs | $S without any $Fs | $S with no $Fs | $S missing $Fs | $S without $F | $S having no $F | $S where the $F is missing | $S with zero $Fs
  curator: have not been provided with a $F | remain without any $F
- plan: some( F )
  weight: 3
  said: have a $F | have $Fs | come with a $F | have some $F | already have a $F | have any $Fs
  attached: $S with a $F | $S with $Fs | $S having some $F
  curator: have been provided with a $F
- plan: no( definition )
  said: are undocumented | are not defined in words | nobody has written a definition for
  attached: undocumented $S | $S nobody wrote a definition for
- plan: no( label )
  said: are unlabelled | are unlabeled | aren't labelled | were never labelled
  attached: unlabelled $S | unlabeled $S
- given: L=language.label
  plan: no( in:L:label )
  weight: 3.5
  said: have no $L label | lack a label in $L | are missing a $L name | are not translated into $L | have no label in $L | still need a $L label | don't have a $L translation
  attached: $S without a $L label | $S with no label in $L | $S missing $L labels | $S not yet translated to $L
  curator: await a label in $L
- given: L=language.label
  plan: some( in:L:label )
  said: have a $L label | are labelled in $L | have been translated into $L
  attached: $S with a $L label | $S with a name in $L
- given: L=language.definition
  plan: no( in:L:definition )
  weight: 0.7
  said: have no $L definition | lack a definition in $L
  attached: $S without a $L definition
- plan: no( kinds ) / no( directKinds )
  of: class
  weight: 2.5
  said: are leaves | are leaf classes | have nothing under them | are not subclassed | are never specialised | have no children
  attached: leaf $S | $S at the bottom of the hierarchy with no children | childless $S | $S with nothing below them
  curator: are not further subdivided
- plan: no( parents )
  of: class
  weight: 2
  said: are roots | are root classes | are top-level | have nothing above them | are not a subclass of anything
  attached: root $S | top-level $S | parentless $S | $S with nothing above them
- plan: no( narrower )
  of: concept
  weight: 2
  said: are leaves | have nothing under them | are not subdivided | have nothing narrower
  attached: leaf $S | childless $S | $S with nothing below them
- plan: no( broader )
  of: concept
  said: have nothing broader | have nothing above them | are not under any other concept
  attached: parentless $S | $S with nothing above them
- plan: no( instances )
  of: class
  weight: 1.5
  said: are never instantiated | are empty | are not populated | nobody has instantiated | have no members
  attached: empty $S | uninstantiated $S | unpopulated $S
- plan: some( deprecated true )
  weight: 5
  said: are deprecated | are obsolete | have been deprecated | are marked as deprecated | were obsoleted | are flagged obsolete | have been retired
  attached: deprecated $S | obsolete $S | $S marked deprecated | $S flagged as obsolete | retired $S
  curator: have been declared obsolete
- plan: no( deprecated true )
  weight: 1.2
  said: are not deprecated | aren't obsolete | have not been deprecated
  attached: non-deprecated $S | non-obsolete $S | $S not marked deprecated
- plan: '{ some( deprecated true ) , used }'
  weight: 2.5
  said: are deprecated but still used | are obsolete yet still referenced | are deprecated and still in use | are still referred to although deprecated
  attached: deprecated $S still in use | obsolete $S that are still referenced | deprecated $S that something still points to | deprecated $S that are still used
  curator: remain in use despite being obsolete
- plan: '{ some( deprecated true ) , no( replacedBy ) }'
  weight: 0.5
  said: are deprecated with no replacement | are obsolete but have no successor
  attached: deprecated $S without a replacement
- plan: unused
  weight: 2.5
  said: are never used | are unused | are not referenced anywhere | are declared but never used | aren't used anywhere
  attached: unused $S | unreferenced $S | $S that nothing refers to | $S never used anywhere
  curator: are nowhere referred to
- plan: used
  weight: 0.5
  said: are actually used | are in use | are referenced somewhere
  attached: $S in use
- given: N=1-1
  plan: over:N( F count)
  weight: 3
  said: have more than $N $F | have more than $N $F | have multiple $Fs | have several $Fs | are given more than $N $F
  attached: $S with more than $N $F | $S having more than $N $F | $S with multiple $Fs
- given: N=1-1
  plan: over:N( label count)
  weight: 0.6
  said: have more than $N label | carry more than $N preferred label
  attached: $S with more than $N label
- given: N=2-12
  plan: over:N( F count)
  weight: 2.5
  said: have more than $N $Fs | have over $N $Fs | exceed $N $Fs
  attached: $S with more than $N $Fs | $S with over $N $Fs | $S with > $N $Fs
  curator: possess in excess of $N $Fs
- given: N=2-10
  plan: at_least:N( F count)
  weight: 1.5
  said: have at least $N $Fs | have $N or more $Fs | have no fewer than $N $Fs
  attached: $S with at least $N $Fs | $S with $N or more $Fs
- given: N=2-6
  plan: under:N( F count)
  weight: 0.7
  said: have fewer than $N $Fs | have less than $N $Fs
  attached: $S with fewer than $N $Fs
- given: N=1-4
  plan: exactly:N( F count)
  said: have exactly $N $Fs | have just $N $F | have only $N $F
  attached: $S with exactly $N $Fs | $S with only $N $F
- given: N=2-5
  plan: at_most:N( F count)
  weight: 0.4
  said: have at most $N $Fs | have no more than $N $Fs
- given: W=word
  plan: containing:W( label )
  weight: 2.5
  said: have "$W" in their label | have a label containing "$W" | contain the word "$W" in their name | mention '$W' in the label | have a name that includes "$W"
  attached: $S whose label contains "$W" | $S with "$W" in their name | $S with a label containing '$W' | $S whose name includes the word "$W"
  curator: bear a label that contains "$W"
- given: W=word
  plan: starting_with:W( label )
  weight: 0.5
  said: have a label starting with "$W" | have a name that begins with "$W"
  attached: $S whose label starts with "$W"
- given: W=word
  plan: ending_with:W( label )
  weight: 0.4
  said: have a label ending in "$W"
  attached: $S whose name ends with "$W"
- given: B=it.>R.orAbove
  plan: and:B:<R
  of: class concept
  weight: 16
  said: $R(B)
  attached: $S with $R $B | $S with $R some $B | $S which $R(B) | $S that $R(B) | $S that $R(B) | $S where $R is $B
- given: B=it.>R.orAbove
  plan: not:B:<R
  of: class concept
  weight: 7
  said: $R(not B)
  attached: $S without $R $B | $S with no $R some $B | $S which $R(not B) | $S except those that $R(B) | $S other than the ones that $R(B)
- given: B=it.>R
  plan: no( >R )
  of: class concept
  weight: 3
  said: $R(not anything) | have no $R | lack a $R relation | have nothing stated for $R | have no $R link
  attached: $S without $R | $S with no $R | $S missing $R | $S without any $R axiom
- given: B=it.>R
  plan: some( >R )
  of: class concept
  said: $R(something) | have some $R link | have a value for $R
  attached: $S with a $R relation
- given: B=it.>R N=1-3
  plan: over:N( >R count)
  of: class
  weight: 1.5
  said: have more than $N $R fillers | have over $N values for $R | have more than $N $R links
  attached: $S with more than $N $R values
- given: B=it.parents
  plan: not:B:kinds
  of: class
  weight: 4
  said: are not under $B | aren't $Bs | are not a kind of $B | are not subclasses of $B | fall outside $B | are not $B
  attached: $S except $B and its subclasses | $S not under $B | $S outside the $B branch | $S other than $Bs | $S excluding the $B subtree
  curator: do not fall beneath $B
- given: B=it.parents
  plan: and:B:kinds
  of: class
  weight: 1.5
  said: are also $Bs | are also under $B | are subclasses of $B too | also count as a $B
  attached: $S also classified under $B
- given: B=it.range
  plan: and:B:incoming
  of: property
  weight: 8
  said: have range $B | take a $B | point to a $B | are of type $B | have $B as their range | expect a $B value | hold $B values
  attached: $S with range $B | $S of type $B | $S pointing to $B | $S whose values are $Bs | $S with $B values
  curator: admit a $B as their value
- given: B=it.range
  plan: not:B:incoming
  of: property
  weight: 1.5
  said: do not have range $B | don't take a $B | are not of type $B
  attached: $S whose range is not $B
- given: B=it.statedDomain
  plan: and:B:~statedDomain
  of: property
  weight: 2
  said: have domain $B | have $B as their domain
  attached: $S with domain $B
- given: B=it.~properties
  plan: not:B:properties
  of: property
  weight: 1.5
  said: are not properties of $B | are missing from $B | don't apply to $B
  attached: $S that $B does not have | $S but not of $B
- given: V=quantity N=value
  plan: over:N( value )
  of: concept class
  weight: 3
  said: have a $V over $N | are $MORE $N | have $V greater than $N | have a $V above $N
  attached: $S with $V over $N | $S $MORE $N | $S with $V > $N | $S whose $V exceeds $N
- given: V=quantity N=value
  plan: under:N( value )
  of: concept class
  weight: 3
  said: have a $V under $N | are $LESS $N | have $V less than $N | have a $V below $N
  attached: $S with $V below $N | $S $LESS $N | $S with $V < $N
