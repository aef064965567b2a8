<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <name>DixitDesk</name>
  <summary>Play Dixit and Pasha around one screen</summary>
  <summary xml:lang="fr">Jouez à Dixit et à Pasha autour d’un seul écran</summary>
  <summary xml:lang="nl">Speel Dixit en Pasha rond één scherm</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$authors</developer_name>
  <description>
    <p>DixitDesk turns one computer into a table for two family games, with its own cards, computer players and tournaments. It works offline, in French, Dutch and English. Only an optional picture model is a download.</p>
    <p xml:lang="fr">DixitDesk fait d’un ordinateur une table pour deux jeux de famille, avec ses propres cartes, des joueurs virtuels et des tournois. Il fonctionne hors ligne, en français, en néerlandais et en anglais. Seul un modèle de vision facultatif se télécharge.</p>
    <p xml:lang="nl">DixitDesk maakt van één computer een speeltafel voor twee familiespellen, met eigen kaarten, computerspelers en toernooien. Het werkt offline, in het Frans, Nederlands en Engels. Alleen een optioneel beeldmodel is een download.</p>
    <p>It is unofficial, and holds none of the publishers’ art.</p>
    <p xml:lang="fr">Il n’est pas officiel et ne contient aucune illustration des éditeurs.</p>
    <p xml:lang="nl">Het is niet officieel en bevat geen illustraties van de uitgevers.</p>
  </description>
  <launchable type="desktop-id">dixitdesk.desktop</launchable>
  <provides>
    <binary>dixitdesk</binary>
    <binary>dixitdesk-cli</binary>
    <mediatype>application/x-dixitdeck</mediatype>
    <mediatype>application/x-dixittournament</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
