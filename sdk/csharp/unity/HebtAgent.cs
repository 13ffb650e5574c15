// This file has not been run in Unity. It is only compiled, against stand-ins for the Unity types that it uses.
using UnityEngine;

namespace Hebt
{
    /// <summary>Runs a stack of trees on a character for as long as this component is enabled.</summary>
    public sealed class HebtAgent : MonoBehaviour
    {
        /// <summary>The world to join.</summary>
        [Tooltip("The world to join. If empty, the scene's.")]
        public HebtWorld world;

        /// <summary>The trees to start with.</summary>
        [Tooltip("The base tree, then any hint trees.")]
        public string[] stack = { "" };

        /// <summary>The agent, or null while this component is disabled.</summary>
        public Agent Agent { get; private set; }

        void OnEnable()
        {
            // A prefab cannot refer to an object of the scene.
            if (world == null) world = FindAnyObjectByType<HebtWorld>();
            if (world == null) throw new HebtException(name + " has no world: put a HebtWorld in the scene");
            Agent = world.World.NewAgent(name, stack);
            Agent.Data = gameObject;
        }

        void OnDisable()
        {
            Agent?.Remove();
            Agent = null;
        }
    }
}
