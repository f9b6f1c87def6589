// A guard is routed through mud, a door shuts, and a crowd's flow field follows.

using System;
using Gridwalk;

static class Patrol {
  static void Main() {
    byte[] open = { 1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1 };
    double[] costs = { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 1 };
    Cell post = new Cell(0, 0), gate = new Cell(4, 0), door = new Cell(2, 0);
    Rules rules = Rules.Default;
    rules.Moves = 8;

    using (var map = new Map(5, 3, open, costs)) using (var router = new Router(map, rules)) using (
        Field flow = router.FieldTo(gate)) {
      router.Prepare();
      Route route = router.Find(post, gate);
      Console.WriteLine("{0}, costing {1}", string.Join(" ", route.Cells), route.Cost);

      map.SetOpen(door, false);
      router.Update(flow);
      Console.WriteLine("now {0}, first to {1}; in sight: {2}", flow.At(post), flow.Next(post),
                        router.Sees(post, gate));

      try {
        router.Find(post, door);
      } catch (GridwalkException error) {
        Console.WriteLine(error.Message);
      }
    }
  }
}
