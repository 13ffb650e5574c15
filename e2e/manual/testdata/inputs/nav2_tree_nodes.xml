<root BTCPP_format="4">
  <TreeNodesModel>
    <Action ID="ComputePathToPose"><input_port name="goal"/><output_port name="path"/></Action>
    <Action ID="FollowPath"><input_port name="path"/></Action>
  </TreeNodesModel>
</root>
