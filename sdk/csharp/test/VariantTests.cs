using System;
using Hebt;
using static Json;

/// <summary>Trees that stand in for another.</summary>
static class VariantTests
{
    public static readonly Action[] All =
    {
        AHintTreeIsOverAVariantAndReachesIt, ACommandersHintReachesAVariant, AVariantHintTreeTakesHintsFromAbove,
        ReplaceFindsAVariant, AddingAVariantDisturbsNoLevel, AVariantNeedsAnOriginal,
    };

    static readonly string Base = Tree("base", Choice()), Other = Variant("base", Tree("other", Choice()));
    static readonly string Aimed = HintTree("aimed", "base", With("hold_hint", "'name': 'B', 'to': 'base'"));

    static void AHintTreeIsOverAVariantAndReachesIt()
    {
        var stage = new Stage(BundleOf(Base, Other, Aimed));
        Agent agent = stage.Agent("other", "aimed");
        stage.Expect("+b b1");
        Check.Equal(string.Join(" ", agent.Stack()), "other aimed");
    }

    static void ACommandersHintReachesAVariant()
    {
        var stage = new Stage(BundleOf(Base, Other, Aimed));
        stage.Agent("other").SetCommander(stage.Agent("aimed"));
        stage.Expect("+b b1");
    }

    static void AVariantHintTreeTakesHintsFromAbove()
    {
        string mood = Node("selector", Branch("CALM", Hold("B")), Branch("WILD", Hold("C")));
        var stage = new Stage(BundleOf(
            Base, HintTree("mood", "base", mood), Variant("mood", HintTree("temper", "base", mood)), HintTree("top", "mood", Hold("WILD"))));
        stage.Agent("base", "temper", "top");
        stage.Expect("+c c1");
        Check.Throws<HebtException>(() => stage.Agent("base", "mood", "temper"), "mood", "temper", "leave one out");
    }

    static void ReplaceFindsAVariant()
    {
        var stage = new Stage(BundleOf(Base, Other, Aimed));
        Agent agent = stage.Agent("other", "aimed");
        agent.Replace("base", "base");
        Check.Equal(string.Join(" ", agent.Stack()), "base aimed");
    }

    static void AddingAVariantDisturbsNoLevel()
    {
        var stage = new Stage(BundleOf(Base, Aimed));
        stage.Agent("base", "aimed");
        stage.Expect("+b b1");
        stage.World.Swap(Bundle.Parse(BundleOf(Other, Base, Aimed)));
        stage.Expect("b2");
    }

    static void AVariantNeedsAnOriginal()
    {
        Check.Throws<LoadException>(() => Bundle.Parse(BundleOf(Other)), "\"other\"", "variant of \"base\"", "no other tree");
        Check.Throws<LoadException>(() => Bundle.Parse(BundleOf(Variant("base", Base))), "no other tree");
        Check.Throws<LoadException>(() => Bundle.Parse(BundleOf(Variant("other", Tree("third", Choice())), Base, Other)), "a variant itself");
    }
}
