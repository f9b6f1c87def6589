// The bundler reads these files as text.
declare module "*.txt" {
  const text: string;
  export default text;
}
