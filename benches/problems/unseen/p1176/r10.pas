var
  f:array[0..1001,0..1001] of longint;
  b:array[0..1001,0..1001] of boolean;
  n,m,i,j,x,y:longint;
begin
  read(n,m);
  fillchar(f,sizeof(f),0);
  fillchar(b,sizeof(b),false);
  for i:=1 to m do
  begin
    read(x,y);
    b[x,y]:=true;
  end;
  f[0,1]:=1;
  for i:=1 to n do
    for j:=1 to n do
      if not b[i,j] then
        f[i,j]:=(f[i-1,j]+f[i,j-1]) mod 100003;
  writeln(f[n,n]);
end.
