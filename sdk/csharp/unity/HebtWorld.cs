// This file has not been run in Unity. It is only compiled, against stand-ins for the Unity types that it uses.
using UnityEngine;

namespace Hebt
{
    /// <summary>Loads a bundle and ticks its agents once a frame. Derive from it, and put one in the scene.</summary>
    public abstract class HebtWorld : MonoBehaviour
    {
        /// <summary>The exported bundle.</summary>
        [Tooltip("The exported bundle, a .json file.")]
        public TextAsset bundle;

        /// <summary>The seed of all random draws.</summary>
        [Min(0)]
        public int seed;

        AgentWorld world;

        /// <summary>The world. It is made on first use, so the order in which objects wake does not matter.</summary>
        public AgentWorld World => world ?? (world = Load());

        /// <summary>Binds the game's actions and conditions. An agent's Data is its GameObject.</summary>
        protected abstract void Bind(Bindings bindings);

        /// <summary>Ticks the agents, unless the game is paused.</summary>
        protected virtual void Update()
        {
            if (world != null && Time.deltaTime > 0) world.Tick(Time.deltaTime);
        }

        AgentWorld Load()
        {
            if (bundle == null) throw new HebtException(name + " has no bundle: choose one in the Inspector");
            var bindings = new Bindings();
            Bind(bindings);
            var loaded = new AgentWorld(Bundle.Parse(bundle.bytes), bindings, seed);
            loaded.Failed += Report;
            return loaded;
        }

        static void Report(Agent agent)
        {
            var character = agent.Data as GameObject;
            Debug.LogError(agent.Error.ToString(), character);
            if (agent.Error.Exception != null) Debug.LogException(agent.Error.Exception, character);
        }
    }
}
