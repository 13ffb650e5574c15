using System;
using Hebt;
using static Json;

/// <summary>Swapping in a new bundle while agents run.</summary>
static class SwapTests
{
    public static readonly Action[] All =
    {
        OnlyChangedTreesStartAgain, AChangedSubtreeChangesItsUsers, AChangedHintTreeLeavesItsBaseRunning, ABadSwapChangesNothing, ASwapFromAnActionWaitsForTheTick,
    };

    static void Swap(Stage stage, params string[] trees) => stage.World.Swap(Bundle.Parse(BundleOf(trees)));

    static void OnlyChangedTreesStartAgain()
    {
        var stage = new Stage(BundleOf(Tree("base", Choice()), Tree("other", Do("old"))));
        Agent kept = stage.Agent("base"), changed = stage.Agent("other");
        kept.SetHint("C", HintState.Positive);
        changed.Set("ammo", 3);
        stage.Expect("+c c1 +old old1");

        // The added tree's names sort before the others, which moves every number in the bundle.
        Swap(stage, Tree("added", Node("selector", Branch("AA", With("add", "'key': 'aa'")))), Tree("base", Choice()), Tree("other", Do("new")));
        stage.Expect("-old c2 +new new1");
        Check.Equal(changed.Get("ammo").Number, 3);
        kept.SetHint("C", HintState.Neutral);
        stage.Expect("-c +a a1 new2");
    }

    static void AChangedSubtreeChangesItsUsers()
    {
        string user = Tree("base", With("subtree", "'tree': 'part'"));
        var stage = new Stage(BundleOf(user, Tree("part", Do("old"))));
        stage.Agent("base");
        stage.Expect("+old old1");
        Swap(stage, user, Tree("part", Do("new")));
        stage.Expect("-old +new new1");
    }

    static void AChangedHintTreeLeavesItsBaseRunning()
    {
        var stage = new Stage(BundleOf(Tree("base", Choice()), HintTree("top", "base", Hold("B"))));
        stage.Agent("base", "top");
        stage.Expect("+b b1");
        Swap(stage, Tree("base", Choice()), HintTree("top", "base", Node("parallel", Hold("B"))));
        stage.Expect("b2");
        Swap(stage, Tree("base", Choice()), HintTree("top", "base", Hold("C")));
        stage.Expect("-b +c c1");
    }

    static void ABadSwapChangesNothing()
    {
        var stage = new Stage(BundleOf(Tree("base", Choice())));
        stage.Agent("base");
        stage.Expect("+a a1");
        Check.Throws<HebtException>(() => Swap(stage, Tree("renamed", Choice())), "base");
        Check.Throws<UnboundException>(() => stage.World.Swap(Bundle.Parse(BundleOf(Tree("base", Do("new")))), new Bindings()), "Do");
        stage.Expect("a2");
    }

    static void ASwapFromAnActionWaitsForTheTick()
    {
        var stage = new Stage(BundleOf(Tree("base", Node("parallel", Do("a"), Do("b")))));
        stage.Agent("base");
        stage.Hooks["a1"] = call => Swap(stage, Tree("base", Do("new")));
        stage.Expect("+a a1 +b b1 -a -b", "+new new1");
    }
}
