<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Album</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept turn(s)</source>
        <translation>
            <numerusform>%n page in the album</numerusform>
            <numerusform>%n pages in the album</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its turns is/are in the album.</source>
        <translation>
            <numerusform>%n of its turns is in the album.</numerusform>
            <numerusform>%n of its turns are in the album.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete it and its page(s)</source>
        <translation>
            <numerusform>Delete it and its page</numerusform>
            <numerusform>Delete it and its pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete it, but keep its page(s)</source>
        <translation>
            <numerusform>Delete it, but keep its page</numerusform>
            <numerusform>Delete it, but keep its pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n other clue(s)</source>
        <translation>
            <numerusform>and %n other clue</numerusform>
            <numerusform>and %n other clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} chose this card.</source>
        <translation>
            <numerusform>{names} chose this card.</numerusform>
            <numerusform>{names} chose this card.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} fell into the trap!</source>
        <translation>
            <numerusform>{names} fell into the trap!</numerusform>
            <numerusform>{names} fell into the trap!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found it.</source>
        <translation>
            <numerusform>{names} found it.</numerusform>
            <numerusform>{names} found it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heart(s)</source>
        <translation>
            <numerusform>%n heart</numerusform>
            <numerusform>%n hearts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tournament(s)</source>
        <translation>
            <numerusform>%n tournament</numerusform>
            <numerusform>%n tournaments</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left unchanged:</source>
        <translation>
            <numerusform>%n card left unchanged:</numerusform>
            <numerusform>%n cards left unchanged:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) left out:</source>
        <translation>
            <numerusform>%n file was left out:</numerusform>
            <numerusform>%n files were left out:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n hidden</numerusform>
            <numerusform>%n hidden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) added</source>
        <translation>
            <numerusform>%n picture added</numerusform>
            <numerusform>%n pictures added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) missing</source>
        <translation>
            <numerusform>%n picture is missing</numerusform>
            <numerusform>%n pictures are missing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dixit</name>
    <message numerus="yes">
        <source>%n player(s) found it, but not everyone did: a good clue!</source>
        <translation>
            <numerusform>%n player found it, but not everyone did: a good clue!</numerusform>
            <numerusform>%n players found it, but not everyone did: a good clue!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone draws back up to %n card(s).</source>
        <translation>
            <numerusform>Everyone draws back up to %n card.</numerusform>
            <numerusform>Everyone draws back up to %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold %n card(s) each</source>
        <translation>
            <numerusform>Hold %n card each</numerusform>
            <numerusform>Hold %n cards each</numerusform>
        </translation>
    </message>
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
    <name>DixitBoard</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n vote</numerusform>
            <numerusform>%n votes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found it!</source>
        <translation>
            <numerusform>found it!</numerusform>
            <numerusform>found it!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DixitComputers</name>
    <message numerus="yes">
        <source>Computers would only be guessing at the %n card(s) without a description.</source>
        <translation>
            <numerusform>Computers would only be guessing at the %n card without a description.</numerusform>
            <numerusform>Computers would only be guessing at the %n cards without a description.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DixitHands</name>
    <message numerus="yes">
        <source>Card(s) {numbers}</source>
        <translation>
            <numerusform>Card {numbers}</numerusform>
            <numerusform>Cards {numbers}</numerusform>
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
        <source>Vote for card(s) {numbers}</source>
        <translation>
            <numerusform>Vote for card {numbers}</numerusform>
            <numerusform>Vote for cards {numbers}</numerusform>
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
    <message numerus="yes">
        <source>{player} must vote for one card, or at most %n different ones.</source>
        <translation>
            <numerusform>{player} must vote for exactly one card.</numerusform>
            <numerusform>{player} must vote for one card, or at most %n different ones.</numerusform>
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
    <name>DixitSeats</name>
    <message numerus="yes">
        <source>{names} leave(s) the game?</source>
        <translation>
            <numerusform>Is {names} leaving the game?</numerusform>
            <numerusform>Are {names} leaving the game?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DixitSetup</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameOver</name>
    <message numerus="yes">
        <source>{names} win(s)!</source>
        <translation>
            <numerusform>{names} wins!</numerusform>
            <numerusform>{names} win!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n player(s) entered</source>
        <translation>
            <numerusform>%n player entered</numerusform>
            <numerusform>%n players entered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) marked as absent</source>
        <translation>
            <numerusform>%n player marked as absent</numerusform>
            <numerusform>%n players marked as absent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) marked as here</source>
        <translation>
            <numerusform>%n player marked as here</numerusform>
            <numerusform>%n players marked as here</numerusform>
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
<context>
    <name>Lobby</name>
    <message numerus="yes">
        <source>This game needs %n more player(s). Let them scan the code, or add them here.</source>
        <translation>
            <numerusform>This game needs %n more player. Let them scan the code, or add them here.</numerusform>
            <numerusform>This game needs %n more players. Let them scan the code, or add them here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message numerus="yes">
        <source>Caught {n} vote(s)</source>
        <translation>
            <numerusform>Caught {n} vote</numerusform>
            <numerusform>Caught {n} votes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} card(s)</source>
        <translation>
            <numerusform>Found {n} card</numerusform>
            <numerusform>Found {n} cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} card(s) that the rest missed</source>
        <translation>
            <numerusform>Found {n} card that the rest missed</numerusform>
            <numerusform>Found {n} cards that the rest missed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept {n} cube(s)</source>
        <translation>
            <numerusform>Kept {n} cube</numerusform>
            <numerusform>Kept {n} cubes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lured {n} vote(s)</source>
        <translation>
            <numerusform>Lured {n} vote</numerusform>
            <numerusform>Lured {n} votes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored in {n} turn(s)</source>
        <translation>
            <numerusform>Scored in {n} turn</numerusform>
            <numerusform>Scored in {n} turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} tile(s)</source>
        <translation>
            <numerusform>Took {n} tile</numerusform>
            <numerusform>Took {n} tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Weathered {n} minus card(s)</source>
        <translation>
            <numerusform>Weathered {n} minus card</numerusform>
            <numerusform>Weathered {n} minus cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won {n} round(s)</source>
        <translation>
            <numerusform>Won {n} round</numerusform>
            <numerusform>Won {n} rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} choice(s) that nobody else made</source>
        <translation>
            <numerusform>{n} choice that nobody else made</numerusform>
            <numerusform>{n} choices that nobody else made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) just right</source>
        <translation>
            <numerusform>{n} clue just right</numerusform>
            <numerusform>{n} clues just right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) that everyone solved</source>
        <translation>
            <numerusform>{n} clue that everyone solved</numerusform>
            <numerusform>{n} clues that everyone solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) that nobody solved</source>
        <translation>
            <numerusform>{n} clue that nobody solved</numerusform>
            <numerusform>{n} clues that nobody solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} point(s) in one turn</source>
        <translation>
            <numerusform>{n} point in one turn</numerusform>
            <numerusform>{n} points in one turn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Organiser</name>
    <message numerus="yes">
        <source>%n dropped out</source>
        <translation>
            <numerusform>%n dropped out</numerusform>
            <numerusform>%n dropped out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Add %n player</numerusform>
            <numerusform>Add %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message numerus="yes">
        <source>%n name(s) would print with boxes</source>
        <translation>
            <numerusform>%n name would print with boxes</numerusform>
            <numerusform>%n names would print with boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pasha</name>
    <message numerus="yes">
        <source>%n cube(s)</source>
        <translation>
            <numerusform>%n cube</numerusform>
            <numerusform>%n cubes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PashaCoach</name>
    <message numerus="yes">
        <source>Keep {faces}, and reroll the other %n dice.</source>
        <translation>
            <numerusform>Keep {faces}, and reroll the other die.</numerusform>
            <numerusform>Keep {faces}, and reroll the other %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend %n cube(s) to turn {changes}.</source>
        <translation>
            <numerusform>Spend %n cube to turn {changes}.</numerusform>
            <numerusform>Spend %n cubes to turn {changes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You stay highest about %n time(s) out of 10.</source>
        <translation>
            <numerusform>You stay highest about once out of 10 times.</numerusform>
            <numerusform>You stay highest about %n times out of 10.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PashaDice</name>
    <message numerus="yes">
        <source>Pay a cube, reroll %n dice</source>
        <translation>
            <numerusform>1 cube: reroll %n die</numerusform>
            <numerusform>1 cube: reroll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place your marker, or roll again: %n roll(s) left.</source>
        <translation>
            <numerusform>Place your marker, or roll again: %n roll left.</numerusform>
            <numerusform>Place your marker, or roll again: %n rolls left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Reroll %n die</numerusform>
            <numerusform>Reroll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn a die up or down. You have %n cube(s).</source>
        <translation>
            <numerusform>Turn a die up or down. You have %n cube.</numerusform>
            <numerusform>Turn a die up or down. You have %n cubes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %n roll(s).</source>
        <translation>
            <numerusform>Up to %n roll.</numerusform>
            <numerusform>Up to %n rolls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}, roll %n real dice</source>
        <translation>
            <numerusform>{name}, roll %n real die</numerusform>
            <numerusform>{name}, roll %n real dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PashaEnd</name>
    <message numerus="yes">
        <source>The table chose to stop after %n round(s).</source>
        <translation>
            <numerusform>The table chose to stop after %n round.</numerusform>
            <numerusform>The table chose to stop after %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PashaLay</name>
    <message numerus="yes">
        <source>You hold %n card(s).</source>
        <translation>
            <numerusform>You hold %n card.</numerusform>
            <numerusform>You hold %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PashaRefusal</name>
    <message numerus="yes">
        <source>Give %n number(s) from 1 to 6.</source>
        <translation>
            <numerusform>Give %n number from 1 to 6.</numerusform>
            <numerusform>Give %n numbers from 1 to 6.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} must place %n marker(s).</source>
        <translation>
            <numerusform>{player} must place %n marker.</numerusform>
            <numerusform>{player} must place %n markers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PashaRound</name>
    <message numerus="yes">
        <source>%n tile(s) stay(s): no marker stood in that column.</source>
        <translation>
            <numerusform>%n tile stays: no marker stood in its column.</numerusform>
            <numerusform>%n tiles stay: no marker stood in their columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>weakest, so the minus card(s)</source>
        <translation>
            <numerusform>weakest, so the minus card</numerusform>
            <numerusform>weakest, so the minus cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message numerus="yes">
        <source>{n} game(s)</source>
        <translation>
            <numerusform>{n} game</numerusform>
            <numerusform>{n} games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} win(s)</source>
        <translation>
            <numerusform>{n} win</numerusform>
            <numerusform>{n} wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>Show only the %n row(s) with a remark</source>
        <translation>
            <numerusform>Show only the %n row with a remark</numerusform>
            <numerusform>Show only the %n rows with a remark</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message numerus="yes">
        <source>Add %n card(s)</source>
        <translation>
            <numerusform>Add %n card</numerusform>
            <numerusform>Add %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreBoard</name>
    <message numerus="yes">
        <source>{names} lead(s) the way!</source>
        <translation>
            <numerusform>{names} is in the lead!</numerusform>
            <numerusform>{names} are in the lead!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n evening(s)</source>
        <translation>
            <numerusform>%n evening</numerusform>
            <numerusform>%n evenings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only a member’s best %n result(s) count.</source>
        <translation>
            <numerusform>Only %n result of each member counts: the best.</numerusform>
            <numerusform>Only a member’s best %n results count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Standings after %n evening(s)</source>
        <translation>
            <numerusform>Standings after %n evening</numerusform>
            <numerusform>Standings after %n evenings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message numerus="yes">
        <source>%n table(s) of {size}</source>
        <translation>
            <numerusform>%n table of {size}</numerusform>
            <numerusform>%n tables of {size}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Slip</name>
    <message numerus="yes">
        <source>%n slip(s) to go</source>
        <translation>
            <numerusform>%n slip to go</numerusform>
            <numerusform>%n slips to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>You have %n minute.</numerusform>
            <numerusform>You have %n minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message numerus="yes">
        <source>%n pair(s) meet again</source>
        <translation>
            <numerusform>%n pair meets again</numerusform>
            <numerusform>%n pairs meet again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From table(s) {numbers}</source>
        <translation>
            <numerusform>From table {numbers}</numerusform>
            <numerusform>From tables {numbers}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message numerus="yes">
        <source>%n final(s) of {players}</source>
        <translation>
            <numerusform>%n final of {players}</numerusform>
            <numerusform>%n finals of {players}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) and a final of {players}</source>
        <translation>
            <numerusform>%n round and a final of {players}</numerusform>
            <numerusform>%n rounds and a final of {players}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n semi-final(s)</source>
        <translation>
            <numerusform>%n semi-final</numerusform>
            <numerusform>%n semi-finals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone tells %n time(s)</source>
        <translation>
            <numerusform>Everyone tells once</numerusform>
            <numerusform>Everyone tells %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n table(s)</source>
        <translation>
            <numerusform>Use %n table</numerusform>
            <numerusform>Use %n tables</numerusform>
        </translation>
    </message>
</context>
</TS>
