<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ravelin::Editor</name>
    <message numerus="yes">
        <source>%Ln pad(s)</source>
        <translation>
            <numerusform>%Ln pad</numerusform>
            <numerusform>%Ln pads</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::LevelCard</name>
    <message numerus="yes">
        <source>%1 · %n wave(s)</source>
        <translation>
            <numerusform>%1 · %n wave</numerusform>
            <numerusform>%1 · %n waves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::PlaytestPanel</name>
    <message numerus="yes">
        <source>From %Ln game(s) on normal.</source>
        <translation>
            <numerusform>From %Ln game on normal.</numerusform>
            <numerusform>From %Ln games on normal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::UpgradeDialog</name>
    <message numerus="yes">
        <source>%Ln kill(s) · %1 damage dealt</source>
        <translation>
            <numerusform>%Ln kill · %1 damage dealt</numerusform>
            <numerusform>%Ln kills · %1 damage dealt</numerusform>
        </translation>
    </message>
</context>
</TS>
