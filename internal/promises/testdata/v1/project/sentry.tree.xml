<?xml version="1.0" encoding="UTF-8"?>
<BehaviourTree xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:xsd="http://www.w3.org/2001/XMLSchema">
  <Version>1</Version>
  <Name>sentry in XML</Name>
  <Pace>stepwise</Pace>
  <Doc>Has the keys that the other trees lack.</Doc>
  <Params>
    <Parameter>
      <Name>rest</Name>
      <Type>float</Type>
      <Default Type="System.Int32">2</Default>
      <Min>0</Min>
      <Max>9</Max>
      <Doc>In seconds.</Doc>
    </Parameter>
  </Params>
  <Foreign>tool:
  kept: true</Foreign>
  <Direction>top_down</Direction>
  <Roots>
    <AbstractNode xsi:type="SelectorNode">
      <Offset Auto="true">
        <X>90</X>
        <Y>80</Y>
      </Offset>
      <Size>
        <Width>30</Width>
        <Height>30</Height>
      </Size>
      <Type>random_selector</Type>
      <Id>top</Id>
      <Label>Pass the time</Label>
      <Note>Either will do.</Note>
      <Children>
        <AbstractNode xsi:type="ActionNode">
          <Offset>
            <X>120</X>
            <Y>-40</Y>
          </Offset>
          <Size>
            <Width>30</Width>
            <Height>30</Height>
          </Size>
          <Type>wait</Type>
          <Id>rest</Id>
          <Branch>REST</Branch>
          <Weight>3</Weight>
          <Success>0.5</Success>
          <Properties>
            <Property>
              <Key>seconds</Key>
              <Value>$rest</Value>
              <Type>System.String</Type>
            </Property>
          </Properties>
        </AbstractNode>
        <AbstractNode xsi:type="DecoratorNode">
          <Offset Auto="true">
            <X>0</X>
            <Y>80</Y>
          </Offset>
          <Size>
            <Width>30</Width>
            <Height>30</Height>
          </Size>
          <Type>if</Type>
          <Id>look</Id>
          <Collapsed>true</Collapsed>
          <Condition>
            <AbstractNode xsi:type="ConditionNode">
              <Offset Auto="true">
                <X>30</X>
                <Y>80</Y>
              </Offset>
              <Size>
                <Width>30</Width>
                <Height>30</Height>
              </Size>
              <Type>not</Type>
              <Id>no</Id>
              <Children>
                <AbstractNode xsi:type="ConditionNode">
                  <Offset Auto="true">
                    <X>0</X>
                    <Y>80</Y>
                  </Offset>
                  <Size>
                    <Width>30</Width>
                    <Height>30</Height>
                  </Size>
                  <Type>HasEnemy</Type>
                  <Id>enemy</Id>
                </AbstractNode>
              </Children>
            </AbstractNode>
          </Condition>
          <Children>
            <AbstractNode xsi:type="ActionNode">
              <Offset Auto="true">
                <X>0</X>
                <Y>80</Y>
              </Offset>
              <Size>
                <Width>30</Width>
                <Height>30</Height>
              </Size>
              <Type>FollowPath</Type>
              <Id>walk</Id>
              <Properties>
                <Property>
                  <Key>gait</Key>
                  <Value>walk</Value>
                  <Type>System.String</Type>
                </Property>
              </Properties>
            </AbstractNode>
          </Children>
        </AbstractNode>
        <AbstractNode xsi:type="ActionNode">
          <Offset Auto="true">
            <X>60</X>
            <Y>80</Y>
          </Offset>
          <Size>
            <Width>30</Width>
            <Height>30</Height>
          </Size>
          <Type>succeed</Type>
          <Id>idle</Id>
          <Disabled>true</Disabled>
        </AbstractNode>
      </Children>
    </AbstractNode>
    <AbstractNode xsi:type="ActionNode">
      <Offset Auto="true">
        <X>210</X>
        <Y>80</Y>
      </Offset>
      <Size>
        <Width>30</Width>
        <Height>30</Height>
      </Size>
      <Type>fail</Type>
      <Id>spare</Id>
    </AbstractNode>
  </Roots>
</BehaviourTree>
