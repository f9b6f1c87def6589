import { useLayoutEffect, useState } from "preact/hooks";
import { type RequestOf, type ResultOf, type Settled, submit, type TaskName } from "./client.ts";

export interface TaskState<Name extends TaskName> extends Settled<ResultOf<Name>> {
  /** Whether what it holds is for an earlier request. */
  pending: boolean;
  /** The request that it answers. */
  request?: RequestOf<Name>;
  retry(): void;
}

/** Runs a task whenever `request` is a new object, and keeps the last outcome until the next one comes. */
export function useTask<Name extends TaskName>(name: Name, request?: RequestOf<Name>): TaskState<Name> {
  const [state, setState] = useState<Settled<ResultOf<Name>> & { request?: RequestOf<Name> }>({});
  const [tries, setTries] = useState(0);

  useLayoutEffect(() => {
    if (request === undefined) return setState({});
    let wanted = true;
    const withdraw = submit(name, request, (settled) => {
      if (wanted || !settled.cancelled) setState({ ...settled, request });
    });
    return () => {
      wanted = false;
      withdraw();
    };
  }, [name, request, tries]);

  function retry(): void {
    setState({});
    setTries(tries + 1);
  }
  if (request === undefined) return { pending: false, retry };
  return { ...state, pending: state.request !== request, retry };
}
