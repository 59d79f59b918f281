const p=1000000007;
var a:array[0..1000,0..1000] of longint;
    n,i,j:integer;
    c:char;

function plus(x,y:int64):longint;
begin
  plus:=(x+y) mod p;
end;

begin
  readln(n);
  fillchar(a,sizeof(a),0);
  a[1,0]:=1;
  for i:=1 to n do
    begin
      for j:=1 to n do
        begin
          read(c);
          if c='.' then a[i,j]:=plus(a[i-1,j],a[i,j-1]);
        end;
      readln;
    end;
  writeln(a[n,n]);
end.
