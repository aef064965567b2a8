<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dixitdeck">
    <comment>DixitDesk deck</comment>
    <comment xml:lang="fr">Paquet de cartes DixitDesk</comment>
    <comment xml:lang="nl">DixitDesk-kaartenset</comment>
    <sub-class-of type="application/zip"/>
    <icon name="dixitdesk"/>
    <glob pattern="*.dixitdeck"/>
  </mime-type>
  <mime-type type="application/x-dixittournament">
    <comment>DixitDesk tournament</comment>
    <comment xml:lang="fr">Tournoi DixitDesk</comment>
    <comment xml:lang="nl">DixitDesk-toernooi</comment>
    <sub-class-of type="application/json"/>
    <icon name="dixitdesk"/>
    <glob pattern="*.dixittournament"/>
  </mime-type>
</mime-info>
