package btcpp

import "hebt/nodelib"

// lasting is an action that succeeds after some ticks, of which the preview has ten a second.
func lasting(doc string, ticks float64) (known, bool) {
	return known{doc, nodelib.Preview{StandIn: &nodelib.StandIn{Ticks: nodelib.Number(ticks)}}}, true
}

func endless(doc string) (known, bool) {
	return known{doc, nodelib.Preview{StandIn: &nodelib.StandIn{Result: nodelib.Text("running")}}}, true
}

// asking is a test. A file without a model makes it an action, so it has a stand-in too.
func asking(doc string, holds bool) (known, bool) {
	if holds {
		return known{doc, nodelib.Preview{Holds: nodelib.Bool(true), StandIn: &nodelib.StandIn{Result: nodelib.Text("success")}}}, true
	}
	return known{doc, nodelib.Preview{StandIn: &nodelib.StandIn{Result: nodelib.Text("failure")}}}, true
}

// knownLeaf answers as for a robot that has a new goal and no trouble, and for which any recovery is worth a try.
func knownLeaf(name string) (known, bool) {
	switch name {
	case "Script":
		return lasting("Runs a script, which the preview cannot: there it only succeeds.", 1)
	case "ScriptCondition":
		return asking("Succeeds if a script is true. The preview cannot run it, and takes it to be.", true)
	case "SetBlackboard":
		return lasting("Writes a value on its tree's blackboard.", 1)
	case "UnsetBlackboard":
		return lasting("Removes an entry from its tree's blackboard.", 1)
	case "Sleep":
		return lasting("Waits some milliseconds.", 10)
	case "WasEntryUpdated":
		return asking("Succeeds if a blackboard entry has changed since it last asked.", false)

	case "FollowPath":
		return lasting("Nav2: drives along a path.", 50)
	case "NavigateToPose", "NavigateThroughPoses":
		return lasting("Nav2: plans and drives the whole way.", 50)
	case "DockRobot", "UndockRobot":
		return lasting("Nav2: drives onto or off a dock.", 30)
	case "Spin":
		return lasting("Nav2: turns on the spot.", 15)
	case "BackUp", "DriveOnHeading":
		return lasting("Nav2: drives a short way in a straight line.", 20)
	case "Wait":
		return lasting("Stands still for a time.", 20)
	case "UpdatePath":
		return endless("Nav2: hands the newest path to the controller.")
	case "ComputeAndTrackRoute":
		return endless("Nav2: finds a route, and follows the robot's progress along it.")
	case "ComputePathToPose", "ComputePathThroughPoses", "ComputeRoute":
		return lasting("Nav2: plans the way to the goal.", 1)
	case "SmoothPath", "TruncatePath", "TruncatePathLocal", "ConcatenatePaths":
		return lasting("Nav2: makes a new path of what was planned.", 1)
	case "GetCurrentPose", "GetPoseFromPath":
		return lasting("Nav2: puts a pose on the blackboard.", 1)
	case "RemovePassedGoals", "RemoveInCollisionGoals":
		return lasting("Nav2: drops goals that are no longer wanted.", 1)
	case "ClearEntireCostmap", "ClearCostmapExceptRegion", "ClearCostmapAroundRobot", "ClearCostmapAroundPose":
		return lasting("Nav2: forgets obstacles.", 1)
	case "PlannerSelector", "ControllerSelector", "SmootherSelector", "GoalCheckerSelector", "ProgressCheckerSelector", "PathHandlerSelector":
		return lasting("Nav2: chooses the plug-in that a topic names, or else the default.", 1)
	case "CancelControl", "CancelSpin", "CancelWait", "CancelBackUp", "CancelDriveOnHeading":
		return lasting("Nav2: stops an action that is under way.", 1)

	case "GoalUpdated", "GlobalUpdatedGoal":
		return asking("Nav2: succeeds if the goal has changed.", false)
	case "GoalReached", "IsGoalNearby":
		return asking("Nav2: succeeds if the robot is close enough to its goal.", false)
	case "ArePosesNear":
		return asking("Nav2: succeeds if two poses are close together.", false)
	case "ValidatePath", "IsPathValid":
		return asking("Nav2: succeeds if there is a path, and it is still free.", false)
	case "IsStuck":
		return asking("Nav2: succeeds if the robot cannot move.", false)
	case "IsBatteryLow", "IsBatteryCharging":
		return asking("Nav2: asks about the battery.", false)
	case "TimeExpired", "PathExpiringTimer", "DistanceTraveled":
		return asking("Nav2: succeeds each time that an interval has gone by.", false)
	case "AreErrorCodesPresent":
		return asking("Nav2: succeeds if the error is one of those listed.", false)
	case "TransformAvailable", "InitialPoseReceived":
		return asking("Nav2: succeeds once the robot knows where it is.", true)
	case "IsWithinPathTrackingBounds":
		return asking("Nav2: succeeds while the robot keeps near its path.", true)
	case "WouldAControllerRecoveryHelp", "WouldAPlannerRecoveryHelp", "WouldASmootherRecoveryHelp", "WouldARouteRecoveryHelp":
		return asking("Nav2: succeeds if the last error is one that a recovery may mend.", true)
	}
	return known{}, false
}
