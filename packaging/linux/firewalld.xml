<?xml version="1.0" encoding="utf-8"?>
<service>
  <short>Tableside</short>
  <description>Lets others on the network find and join the tables that you host.</description>
  <port protocol="tcp" port="27812"/>
  <port protocol="tcp" port="27813"/>
  <port protocol="udp" port="5353"/>
</service>
