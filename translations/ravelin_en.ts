<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ravelin::BuyPanel</name>
    <message numerus="yes">
        <source>%Ln in the barracks</source>
        <translation>
            <numerusform>%Ln in the barracks</numerusform>
            <numerusform>%Ln in the barracks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::CampaignMap</name>
    <message numerus="yes">
        <source>%Ln life(s) · %1</source>
        <translation>
            <numerusform>%Ln life · %1</numerusform>
            <numerusform>%Ln lives · %1</numerusform>
        </translation>
    </message>
</context>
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
    <name>ravelin::MainMenu</name>
    <message numerus="yes">
        <source>%Ln star(s) · %1</source>
        <translation>
            <numerusform>%Ln star · %1</numerusform>
            <numerusform>%Ln stars · %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::Message</name>
    <message numerus="yes">
        <source>%1 · %Ln wave(s)</source>
        <translation>
            <numerusform>%1 · %Ln wave</numerusform>
            <numerusform>%1 · %Ln waves</numerusform>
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
    <name>ravelin::ResultScreen</name>
    <message numerus="yes">
        <source>Keep %Ln life(s) for another star</source>
        <translation>
            <numerusform>Keep %Ln life for another star</numerusform>
            <numerusform>Keep %Ln lives for another star</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ravelin::StarRow</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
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
