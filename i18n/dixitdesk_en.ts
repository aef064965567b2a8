<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Dixit</name>
    <message numerus="yes">
        <source>Pile: %n card(s)</source>
        <translation>
            <numerusform>Pile: %n card</numerusform>
            <numerusform>Pile: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>vote(s) on this card</source>
        <translation>
            <numerusform>vote received</numerusform>
            <numerusform>votes received</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found it, but not everyone did: a good clue!</source>
        <translation>
            <numerusform>{names} found it, and nobody else: a good clue!</numerusform>
            <numerusform>{names} found it, but not everyone did: a good clue!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DixitPrivate</name>
    <message numerus="yes">
        <source>Give the card(s)</source>
        <translation>
            <numerusform>Give this card</numerusform>
            <numerusform>Give these cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, choose the %n card(s) closest to the clue.</source>
        <translation>
            <numerusform>{name}, choose the card that fits the clue best.</numerusform>
            <numerusform>{name}, choose the %n cards that fit the clue best.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DixitRefusal</name>
    <message numerus="yes">
        <source>{player} must play exactly %n card(s).</source>
        <translation>
            <numerusform>{player} must play exactly %n card.</numerusform>
            <numerusform>{player} must play exactly %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DixitRoom</name>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n card face down</numerusform>
            <numerusform>%n cards face down</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Finale</name>
    <message numerus="yes">
        <source>{names} win(s)!</source>
        <translation>
            <numerusform>{names} wins!</numerusform>
            <numerusform>{names} win!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
</TS>
